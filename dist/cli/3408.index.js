export const id = 3408;
export const ids = [3408];
export const modules = {

/***/ 63408:
/***/ ((module) => {

module.exports = validate10;module.exports["default"] = validate10;const schema11 = {"type":"object","properties":{"rebootPending":{"type":"boolean"},"reasons":{"type":["array","null"]}}};function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.rebootPending !== undefined){let data0 = data.rebootPending;if(typeof data0 !== "boolean"){const err0 = {instancePath:instancePath+"/rebootPending",schemaPath:"#/properties/rebootPending/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties.rebootPending.type,parentSchema:schema11.properties.rebootPending,data:data0};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}if(data.reasons !== undefined){let data1 = data.reasons;if((!(Array.isArray(data1))) && (data1 !== null)){const err1 = {instancePath:instancePath+"/reasons",schemaPath:"#/properties/reasons/type",keyword:"type",params:{type: schema11.properties.reasons.type},schema:schema11.properties.reasons.type,parentSchema:schema11.properties.reasons,data:data1};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}}else {const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}validate10.errors = vErrors;return errors === 0;}

/***/ })

};
