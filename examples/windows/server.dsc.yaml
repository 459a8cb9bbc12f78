# A Windows server's baseline, with resources that DSC ships. It validates on any system.
$schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json
directives:
  securityContext: elevated
parameters:
  lockAfterSeconds:
    type: int
    defaultValue: 900
    minValue: 60
resources:
  - name: Lock an idle session
    type: Microsoft.Windows/Registry
    properties:
      keyPath: HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Policies\System
      valueName: InactivityTimeoutSecs
      valueData:
        DWord: "[parameters('lockAfterSeconds')]"

  - name: No print spooler
    type: Microsoft.Windows/Service
    properties:
      name: Spooler
      status: Stopped
      startType: Disabled
