export const id = 1875;
export const ids = [1875];
export const modules = {

/***/ 81875:
/***/ ((module) => {

module.exports = validate10;module.exports["default"] = validate10;const schema11 = {"type":"object","properties":{"sshd_config_filepath":{"type":"string"}}};function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.sshd_config_filepath !== undefined){let data0 = data.sshd_config_filepath;if(typeof data0 !== "string"){const err0 = {instancePath:instancePath+"/sshd_config_filepath",schemaPath:"#/properties/sshd_config_filepath/type",keyword:"type",params:{type: "string"},schema:schema11.properties.sshd_config_filepath.type,parentSchema:schema11.properties.sshd_config_filepath,data:data0};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}}else {const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}validate10.errors = vErrors;return errors === 0;}

/***/ })

};
