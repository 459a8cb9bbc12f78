# What every machine of the fleet has. Paths are relative, so that nothing here can touch a real system's files.
$schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json
resources:
  - name: SSH server
    type: Example/File
    properties:
      path: etc/ssh/sshd_config
      content: |
        Port 22
        PermitRootLogin no
        PasswordAuthentication no
        MaxAuthTries 3

  - name: Time server
    type: Example/File
    properties:
      path: etc/chrony.conf
      content: |
        pool pool.ntp.org iburst
