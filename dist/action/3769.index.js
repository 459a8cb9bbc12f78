export const id = 3769;
export const ids = [3769];
export const modules = {

/***/ 93769:
/***/ ((module) => {

module.exports = validate10;module.exports["default"] = validate10;const schema11 = {"type":"object","additionalProperties":false,"properties":{"settings":{},"_inDesiredState":{"type":"boolean"}}};function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){for(const key0 in data){if(!((key0 === "settings") || (key0 === "_inDesiredState"))){const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}if(data._inDesiredState !== undefined){let data0 = data._inDesiredState;if(typeof data0 !== "boolean"){const err1 = {instancePath:instancePath+"/_inDesiredState",schemaPath:"#/properties/_inDesiredState/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties._inDesiredState.type,parentSchema:schema11.properties._inDesiredState,data:data0};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}}else {const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}validate10.errors = vErrors;return errors === 0;}

/***/ })

};
