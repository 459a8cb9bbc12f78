/**
 * The loop that a long-lived pwsh runs. A request is one line: a verb, and its arguments in Base64, so that no code page
 * applies. The answer is whatever the work prints, then a line on each of stdout and stderr that starts with `$mark`.
 */
export const HOST_SCRIPT = String.raw`
using namespace System.Management.Automation.Language
param($requests, $mark)
$ErrorActionPreference = 'Stop'
$utf8 = [Text.UTF8Encoding]::new($false)
$out, $err = [Console]::OpenStandardOutput(), [Console]::OpenStandardError() | ForEach-Object { [IO.StreamWriter]::new($_, $utf8) }
$out.AutoFlush = $err.AutoFlush = $true
[Console]::SetOut($out)
[Console]::SetError($err)

# What a call could leave in the process, other than the static state that its code is screened for.
function Get-ProcessState {
  $variables = [Environment]::GetEnvironmentVariables()
  [string[]]$state = foreach ($name in $variables.Keys) { "$name=$($variables[$name])" }
  $state += foreach ($assembly in [AppDomain]::CurrentDomain.GetAssemblies()) {
    if (-not $assembly.IsDynamic -and -not $assembly.Location.StartsWith($PSHOME) -and -not $assembly.Location.StartsWith($runtime)) { $assembly.FullName }
  }
  [Array]::Sort($state)
  ($state + [Environment]::CurrentDirectory) -join [char]0
}

# One line for each thing that the code names: its kind, a space and the name.
function Get-Names($code) {
  $errors = $null
  $root = [Parser]::ParseInput($code, [ref]$null, [ref]$errors)
  foreach ($problem in $errors) { "error $($problem.ErrorId)" }
  foreach ($using in $root.UsingStatements) { "using $($using.UsingStatementKind)" }
  foreach ($node in $root.FindAll({ $true }, $true)) {
    if ($node -is [CommandAst]) {
      if ($node.GetCommandName() -eq 'New-Object') { "type $($node.CommandElements[1].Value)" } else { "command $($node.GetCommandName())" }
    }
    elseif ($node -is [VariableExpressionAst]) { "variable $($node.VariablePath.UserPath)" }
    elseif ($node -is [TypeExpressionAst] -or $node -is [AttributeBaseAst]) { "type $($node.TypeName.FullName)" }
    elseif ($node -is [MemberExpressionAst] -and $node.Static) { "static $($node.Expression.TypeName.FullName)::$($node.Member.Value)" }
    elseif ($node -is [InvokeMemberExpressionAst]) { "method $($node.Member.Value)" }
    elseif ($node -is [AssignmentStatementAst]) { "assignment $($node.Left)" }
    elseif ($node -is [TypeDefinitionAst]) { "own-type $($node.Name)" }
    elseif ($node -is [PropertyMemberAst]) { if ($node.IsStatic -and -not $node.Parent.IsEnum) { "static-state $($node.Name)" } }
    elseif ($node -is [FunctionMemberAst]) { if ($node.IsStatic -and $node.IsConstructor) { "static-state $($node.Name)" } else { "own-method $($node.Name)" } }
    elseif ($node -is [FunctionDefinitionAst]) { if ($node.Parent -isnot [FunctionMemberAst]) { "own-command $($node.Name)" } }
    elseif ($node -is [CommandParameterAst]) { "parameter $($node.ParameterName)" }
    elseif ($node.Background) { 'background &' }
  }
}

# Runs a command as pwsh -Command does, and gives its exit code.
function Invoke-Call($command, $stdin) {
  $runspace = [runspacefactory]::CreateRunspace($Host, [initialsessionstate]::CreateDefault2())
  $runspace.Open()
  $shell = [powershell]::Create($runspace).AddScript($command + [char]10 + '$global:succeeded = $?')
  $shell.Commands.Commands[0].MergeMyResults('Error', 'Output')
  $lines = [Management.Automation.PSDataCollection[psobject]]::new()
  if ($stdin) { $lines.Add($stdin) }
  $lines.Complete()
  $call = $shell.AddCommand('Out-Default').BeginInvoke($lines)
  # No request is sent during a call, so the next read ends only when dsc-gate has.
  if ([Threading.WaitHandle]::WaitAny(@($call.AsyncWaitHandle, ([IAsyncResult]$next).AsyncWaitHandle)) -eq 1) { [Diagnostics.Process]::GetCurrentProcess().Kill() }
  try { $null = $shell.EndInvoke($call); [int](-not $runspace.SessionStateProxy.GetVariable('succeeded')) }
  catch { $err.WriteLine($_.Exception.GetBaseException().Message); 1 }
  $runspace.Dispose()
}

$runtime = [Runtime.InteropServices.RuntimeEnvironment]::GetRuntimeDirectory()
$next = $requests.ReadLineAsync()
while ($line = $next.Result) {
  $next = $requests.ReadLineAsync()
  $verb, $encoded = $line.Split(' ')
  $text, $stdin, $variables = foreach ($part in $encoded) { $utf8.GetString([Convert]::FromBase64String($part)) }
  while ($variables) {
    $pair, $variables = $variables
    $name, $value = $pair.Split('=', 2)
    if ($null -eq $value) { [Environment]::SetEnvironmentVariable($name, [NullString]::Value) } else { [Environment]::SetEnvironmentVariable($name, $value) }
  }
  $code, $isUnchanged = 0, $true
  if ($verb -eq 'call') {
    $before = Get-ProcessState
    $code = Invoke-Call $text $stdin
    $isUnchanged = $before -ceq (Get-ProcessState)
  }
  elseif ($verb -eq 'names') { $out.Write((Get-Names $text) -join [char]0) }
  else { $out.Write($env:PSModulePath) }
  $err.WriteLine($mark)
  $out.WriteLine("$mark $code $isUnchanged")
}`;

/** The `-Command` of a host. It reads the loop from stdin, since a command line cannot always hold several lines. */
export function bootstrap(mark: string): string {
  const loop = '[Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($r.ReadLine()))';
  return `$r = [IO.StreamReader]::new([Console]::OpenStandardInput()); & ([scriptblock]::Create(${loop})) $r '${mark}'`;
}
