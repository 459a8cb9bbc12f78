export const id = 9645;
export const ids = [9645];
export const modules = {

/***/ 49645:
/***/ ((module) => {

module.exports = validate10;module.exports["default"] = validate10;const schema11 = {"type":"object","properties":{"shell":{"type":["string","null"]},"cmdOption":{"type":["string","null"]},"escapeArguments":{"type":["boolean","null"]}}};function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.shell !== undefined){let data0 = data.shell;if((typeof data0 !== "string") && (data0 !== null)){const err0 = {instancePath:instancePath+"/shell",schemaPath:"#/properties/shell/type",keyword:"type",params:{type: schema11.properties.shell.type},schema:schema11.properties.shell.type,parentSchema:schema11.properties.shell,data:data0};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}if(data.cmdOption !== undefined){let data1 = data.cmdOption;if((typeof data1 !== "string") && (data1 !== null)){const err1 = {instancePath:instancePath+"/cmdOption",schemaPath:"#/properties/cmdOption/type",keyword:"type",params:{type: schema11.properties.cmdOption.type},schema:schema11.properties.cmdOption.type,parentSchema:schema11.properties.cmdOption,data:data1};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data.escapeArguments !== undefined){let data2 = data.escapeArguments;if((typeof data2 !== "boolean") && (data2 !== null)){const err2 = {instancePath:instancePath+"/escapeArguments",schemaPath:"#/properties/escapeArguments/type",keyword:"type",params:{type: schema11.properties.escapeArguments.type},schema:schema11.properties.escapeArguments.type,parentSchema:schema11.properties.escapeArguments,data:data2};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}}else {const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}validate10.errors = vErrors;return errors === 0;}

/***/ })

};
