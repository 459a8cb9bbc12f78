export const id = 350;
export const ids = [350];
export const modules = {

/***/ 10350:
/***/ ((module) => {

module.exports = validate10;module.exports["default"] = validate10;const schema11 = {"type":"object","required":["settings"],"additionalProperties":false,"properties":{"settings":{},"action":{"enum":["Partial","Full"]},"_inDesiredState":{"type":"boolean"}}};function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.settings === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "settings"},schema:schema11.required,parentSchema:schema11,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}for(const key0 in data){if(!(((key0 === "settings") || (key0 === "action")) || (key0 === "_inDesiredState"))){const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data.action !== undefined){let data0 = data.action;if(!((data0 === "Partial") || (data0 === "Full"))){const err2 = {instancePath:instancePath+"/action",schemaPath:"#/properties/action/enum",keyword:"enum",params:{allowedValues: schema11.properties.action.enum},schema:schema11.properties.action.enum,parentSchema:schema11.properties.action,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data._inDesiredState !== undefined){let data1 = data._inDesiredState;if(typeof data1 !== "boolean"){const err3 = {instancePath:instancePath+"/_inDesiredState",schemaPath:"#/properties/_inDesiredState/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties._inDesiredState.type,parentSchema:schema11.properties._inDesiredState,data:data1};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}}else {const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}validate10.errors = vErrors;return errors === 0;}

/***/ })

};
