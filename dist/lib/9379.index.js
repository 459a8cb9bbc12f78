"use strict";exports.id=9379;exports.ids=[9379];exports.modules={79379:((e,t,n)=>{n.r(t);n.d(t,{PowerShellHosts:()=>PowerShellHosts});var r=n(93437);var i=n(63653);var a=n(77598);var o=n(78474);var s=n(16993);var c=n(24290);var l=n(73024);var u=n(76760);const d=String.raw`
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
}`;function f(e){return`$r = [IO.StreamReader]::new([Console]::OpenStandardInput()); & ([scriptblock]::Create([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($r.ReadLine())))) $r '${e}'`}const p=200;const m=64;const h=e=>Buffer.from(e).toString(`base64`);var PowerShellHost=class{start;#e=(0,a.randomUUID)();#t;#n;#r=0;#i=false;constructor(e){this.start=e;const{host:t,executable:n,args:r}=e;const a=(0,s.execa)(...(0,i.u)(t,n,[...r,f(this.#e)]),{cwd:t.cwd,env:t.env,extendEnv:false,detached:t.platform!==`win32`,buffer:false,reject:false});this.#t=a;this.#n=a.then(()=>this.#i=true);this.#t.stdin?.write(`${h(d)}\n`)}get hasEnded(){return this.#i}async request(e,t,n){const{timeout:r,signal:a}=n;const{stdin:s,stdout:c,stderr:l}=this.#t;let u=()=>void 0;const d=new Promise(e=>u=e);const f=()=>u(i.t);const m=setTimeout(()=>u((0,i.s)(r,true)),(0,i.r)(r));if(a!==void 0)(0,o.setMaxListeners)(0,a);a?.addEventListener(`abort`,f);const g=new StreamAnswer(c,this.#e,u);const _=new StreamAnswer(l,this.#e,u);if(a?.aborted===true)f();else s?.write(`${[e,...t.map(h)].join(` `)}\n`);const v=Promise.all([g.lastLine,_.lastLine]).then(([e])=>e.split(` `));const y=await Promise.race([v,d,this.#n.then(()=>void 0)]);clearTimeout(m);a?.removeEventListener(`abort`,f);const b={stdout:g.take(),stderr:_.take()};if(Array.isArray(y)){const[,e,t]=y;if(t!==`True`||++this.#r>=p)this.end();for(const e of[this.#t,s,c,l])e.unref();return{exitCode:Number(e),...b}}this.end();if(y===i.n)return{failure:y,stdout:``,stderr:``};const{exitCode:x,signalCode:S}=this.#t;return{exitCode:x??void 0,failure:y??(0,i.a)(S),...b}}end(){const{pid:e}=this.#t;if(this.#i||e===void 0)return;this.#i=true;if(this.start.host.platform===`win32`)(0,i.c)(this.start.host,e);else(0,i.l)(e,`SIGKILL`);this.#t.kill(`SIGKILL`)}};var StreamAnswer=class{stream;mark;lastLine;#e=[];#t=0;#n=()=>void 0;constructor(e,t,n){this.stream=e;this.mark=t;let r=``;this.lastLine=new Promise(e=>{this.#n=a=>{this.#t+=a.length;if(this.#t>c.Mr.outputBytes+m){n(i.n);return}this.#e.push(a);r=(r+a.subarray(-64).toString(`latin1`)).slice(-64);if(r.includes(t)&&r.endsWith(`
`))e(r.slice(r.indexOf(t)).trim())}});e.on(`data`,this.#n)}take(){this.stream.off(`data`,this.#n);return Buffer.concat(this.#e).toString().split(this.mark)[0]??``}};const g=/\b(Required(Modules|Assemblies)|NestedModules|(Scripts|Types|Formats|Module)ToProcess)['"]?\s*=(?!\s*(@\(\s*\)|''|""))/i;const _=/\bRootModule['"]?\s*=(?!\s*['"](\.[\\/])?[\w.-]+\.psm1['"])/i;function v(e,t){try{return(0,l.readdirSync)(e).filter(t).map(t=>u.join(e,t))}catch{return[]}}function y(e,t){return e.flatMap(e=>v(e,e=>e.toLowerCase()===t.toLowerCase())).flatMap(e=>[e,...v(e,e=>/^\d[\d.]*$/.test(e))])}function b(e){const t=[];for(const n of e.flatMap(e=>v(e,e=>/\.ps[dm]1$/i.test(e)))){const e=(0,c.dr)(n);if(e===`missing`||e.failure!==void 0)return void 0;if(/\.psm1$/i.test(n))t.push(e.text);else{const t=e.text.replace(/^[ \t]*#(?!>).*/gm,``);if(g.test(t)||_.test(t))return void 0}}return t.length>0?t:void 0}const x=/^(-NoLogo|-NonInteractive|-NoProfile|-ExecutionPolicy|Bypass)$/i;const S=/^\$input \| \.\/psscript\.ps1 (get|set|test)$/i;const C=/^(?:\$input \| )?\.\/psDscAdapter\/powershell\.resource\.ps1 (\w+)(?: -ResourceType ([\w./]+))?(?: -ResourcePath (?:"([^"$`]+)"|([\w./\\:-]+)))?$/i;function w({host:e,executable:t,args:n,input:r=`{}`}){const i=n.indexOf(`-Command`);if(!/^pwsh(\.exe)?$/i.test(u.win32.basename(t))||i<0||!n.slice(0,i).every(e=>x.test(e)))return void 0;if(!n.includes(`-NoProfile`))return void 0;const a=n.slice(i+1).join(` `);const o={flags:n.slice(0,i+1),command:a,scripts:[],modules:[],moduleFolders:[]};const s=S.exec(a);if(s===null&&!C.test(a))return void 0;const l=JSON.parse(r);if(s!==null){const e=T(l,`${s[1]}Script`);return e.every(e=>typeof e===`string`)?{...o,scripts:e}:void 0}const[,d=``,f,p,m]=C.exec(a)??[];if(T(l,`psmodulepath`).length>0)return void 0;if(/^(List|Validate)$/i.test(d))return o;const h=[(0,c.Wr)(l,`resources`)].flat();const g=f===void 0?h.map(e=>(0,c.Wr)(e,`type`)):[f];if(!g.every(e=>typeof e===`string`))return void 0;const _=p??m;const v=[...new Set(g.map(e=>e.replace(/\/.*/s,``)))];if(_===void 0)return{...o,modules:v};return/\.ps[dm]1$/i.test(_)?{...o,modules:v,moduleFolders:[u.resolve(e.cwd,_,`..`)]}:void 0}function T(e,t){return((0,c.qr)(e)?(0,c.Hr)(e):[]).filter(([e,n])=>e.toLowerCase()===t.toLowerCase()&&n!==null).map(([,e])=>e)}const E=e=>e.trim().split(/\s+/).join(`|`);const D=e=>new RegExp(`^(${E(e)})$`);const O=D(String.raw`
  (get|set|add|clear)-content (get|set|new|remove|copy|move|rename|clear)-item (get|set|new|remove|clear)-itemproperty
  get-(childitem|itempropertyvalue|filehash|date|random|unique|member) (test|join|split|resolve|convert)-path
  (get|set|push|pop)-location (foreach|where|select|sort|group|measure|compare|tee)-object select-string join-string
  convert(to|from)-(json|csv|stringdata|securestring) (import|export)-csv out-(file|null|string) add-member new-(guid|timespan)
  write-(output|error|warning|verbose|debug|information|host|progress) start-sleep set-strictmode export-modulemember
  % \? foreach where select echo`);const k=String.raw`
  string char bool(ean)? s?byte u?int(16|32|64)? u?long u?short double float single decimal void object array hashtable
  ordered psobject pscustomobject pscredential securestring datetime(offset)? timespan guid version semver uri regex math
  convert bitconverter enum nullable switch stringcomparison stringcomparer stringsplitoptions list dictionary hashset
  arraylist ordereddictionary idictionary stringbuilder (utf8|unicode|ascii)?encoding path \w*exception`;const A=D(String.raw`${k} file directory environment networkcredential
  dscresource dscproperty cmdletbinding parameter outputtype alias flags validate\w+ allow\w+ suppressmessage(attribute)?`);const j=D(String.raw`(${E(k)})::(?!cachesize|registerprovider)\w+ networkcredential::new
  file::(exists|delete|copy|move|(read|write|append)all\w+|[gs]et\w+) directory::(exists|delete|move|createdirectory|get\w+)
  environment::(newline|machinename|username|osversion|is64bit\w+|processorcount|processid|get(environmentvariable|folderpath))`);const M=/\b(system\.)?(collections\.(generic\.|specialized\.)?|io\.|text\.(regularexpressions\.)?|net\.|security\.|management\.automation\.|diagnostics\.codeanalysis\.)?/g;const N=D(String.raw`
  to\w+ trim\w* (starts|ends)with contains\w* (last)?indexof\w* substring replace split pad(left|right) insert remove\w*
  equals compareto normalize add(range|days|hours|minutes|seconds|milliseconds|months|years)? subtract clear clone sort
  reverse append(line|format)? where foreach (is)?match(es)? trygetvalue hasflag
  get(bytes|string|enumerator|type|hashcode|networkcredential|value|valuenames|valuekind)`);const P=/^(\w+:)?(host|executioncontext|psstyle)$/;const F=/::|\benv:|psversiontable/;const I=/^(par|para|paral\w*|asj\w*|com|como\w*)$/;function L(e){return/\busing\s+(module|assembly)\b|#requires\s.*-(mod|ass|pss)|import-dscresource|\/dev\/(std|fd|tty)|\/proc\/self|\bcon(in|out)\$/i.test(e)}function R(e){const t=new Set(e.map(e=>e.toLowerCase()));const n=e=>t.has(`own-type ${e}`)||A.test(e);const r={command:e=>O.test(e)||t.has(`own-command ${e}`),type:e=>(e.replace(M,``).match(/[^[\],\s]+/g)??[``]).every(n),static(e){const[n=``]=e.split(`::`);return t.has(`own-type ${n}`)||j.test(e.replace(M,``).replace(/\[.*\]/,``))},method:e=>N.test(e)||t.has(`own-method ${e}`),variable:e=>!P.test(e),assignment:e=>!F.test(e),parameter:e=>!I.test(e),using:e=>e===`namespace`};return[...t].every(e=>{const t=e.slice(0,e.indexOf(` `));return t.startsWith(`own-`)||r[t]?.(e.slice(t.length+1))===true})}const z=[`DSC_CONFIG_ROOT`,`RUNNER_TRACKING_ID`];const B=3e4;var PowerShellHosts=class{limit;#e=[];#t=0;#n=0;#r=new Map;#i=new Map;#a=new Set;constructor(e){this.limit=e}outdate(){this.#n++}async run(e){const t=w(e);if(t===void 0||L(e.input??``))return void 0;if(t.scripts.some(e=>this.#r.get(e)===false))return void 0;this.#t++;let n=await this.#s(e,t);try{if(n===void 0||!await this.#o(n,e,t))return void 0;while(n!==void 0&&(n.generation<this.#n||n.host.hasEnded)){n.host.end();n=await this.#s(e,t)}const a=(0,i.i)(e);const o=z.map(e=>[e,(0,r.n)(a,e)??[]].flat().join(`=`));return await n?.host.request(`call`,[t.command,e.input??``,...o],e)}finally{this.#t--;if(n!==void 0)this.#c(n)}}async#o({host:e,moduleRoots:t},n,r){const i=[...r.scripts];for(const e of r.modules){const n=b([...y(t,e),...r.moduleFolders]);if(n===void 0)return false;const a=n.join(`\0`);if((this.#i.get(e)??a)!==a)this.outdate();this.#i.set(e,a);i.push(...n)}for(const t of i){if(!this.#r.has(t)&&!L(t)){const{stdout:r,exitCode:i,failure:a}=await e.request(`names`,[t],n);const o=i===0&&a===void 0&&!e.hasEnded;this.#r.set(t,o&&R(r.split(`\0`).filter(Boolean)))}if(this.#r.get(t)!==true)return false}return true}async#s(e,{flags:t}){const{executable:n}=e;const{env:i,cwd:a}=z.reduce(r.s,e.host);const o=JSON.stringify([n,t,a,i]);this.#e=this.#e.filter(({host:e})=>!e.hasEnded);const s=this.#e.findLastIndex(e=>e.key===o);if(s>=0){const[e]=this.#e.splice(s,1);clearTimeout(e?.idleTimer);return e}if(this.#a.has(n))return void 0;if(this.#t+this.#e.length>this.limit)this.#e.shift()?.host.end();const c=this.#n;const l=new PowerShellHost({host:e.host,executable:n,args:t});const{stdout:u}=await l.request(`module-path`,[],e);if(l.hasEnded){this.#a.add(n);return}return{host:l,key:o,generation:c,moduleRoots:(0,r.t)({...e.host,env:{PSModulePath:u}},`PSModulePath`)??[]}}#c(e){e.idleTimer=setTimeout(()=>e.host.end(),B).unref();this.#e.push(e)}}})};;