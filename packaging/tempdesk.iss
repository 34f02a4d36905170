; The Windows installer. packaging/windows.py defines Version, and writes file-types.iss.

#define Build SourcePath + "\..\build"

[Setup]
AppId=TempDesk
AppName=TempDesk
AppVersion={#Version}
AppPublisher=The TempDesk maintainers
PrivilegesRequired=lowest
DefaultDirName={autopf}\TempDesk
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Build}\tempdesk.ico
UninstallDisplayIcon={app}\tempdeskw.exe
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: "openwith"; Description: "Offer TempDesk under ""Open with"""
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"; Check: IsUpgrade

[Files]
Source: "{#Build}\TempDesk\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\TempDesk"; Filename: "{app}\tempdeskw.exe"
Name: "{autodesktop}\TempDesk"; Filename: "{app}\tempdeskw.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\Applications\tempdeskw.exe"; ValueType: string; ValueName: "FriendlyAppName"; ValueData: "TempDesk"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Applications\tempdeskw.exe\shell\open\command"; ValueType: string; ValueData: """{app}\tempdeskw.exe"" ""%1"""; Tasks: openwith
Root: HKA; Subkey: "Software\Classes\TempDesk.Document"; ValueType: string; ValueData: "Translation"; Flags: uninsdeletekey; Tasks: openwith
Root: HKA; Subkey: "Software\Classes\TempDesk.Document\shell\open\command"; ValueType: string; ValueData: """{app}\tempdeskw.exe"" ""%1"""; Tasks: openwith
#include Build + "\file-types.iss"

[Run]
Filename: "{app}\tempdeskw.exe"; Description: "{cm:LaunchProgram,TempDesk}"; Flags: nowait postinstall skipifsilent

[Code]
function IsUpgrade: Boolean;
begin
  Result := FileExists(ExpandConstant('{app}\tempdeskw.exe'));
end;
