export const id = 8851;
export const ids = [8851];
export const modules = {

/***/ 68851:
/***/ ((module) => {

module.exports = validate10;module.exports["default"] = validate10;const schema11 = {"type":"object","properties":{"rebootPending":{"type":"boolean"}}};function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.rebootPending !== undefined){let data0 = data.rebootPending;if(typeof data0 !== "boolean"){const err0 = {instancePath:instancePath+"/rebootPending",schemaPath:"#/properties/rebootPending/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties.rebootPending.type,parentSchema:schema11.properties.rebootPending,data:data0};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}}else {const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}validate10.errors = vErrors;return errors === 0;}

/***/ })

};
