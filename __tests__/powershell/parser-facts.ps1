# Prints what PowerShell's own parser finds in each script of a JSON array on standard input.
using namespace System.Management.Automation.Language

[Console]::InputEncoding = [Text.UTF8Encoding]::new()
$results = foreach ($text in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
    $tokens = $errors = $null
    $ast = [Parser]::ParseInput($text, [ref]$tokens, [ref]$errors)
    $types = $ast.EndBlock.Statements.Where{ $_ -is [TypeDefinitionAst] }
    @{
        errors = @($errors.ErrorId | Where-Object { $_ })
        braces = @(foreach ($token in $tokens) { if ($token.Kind -in 'LCurly', 'AtCurly') { $token.Extent.StartOffset } })
        types  = @(foreach ($type in $types) {
                $members = $type.Members.Where{ $_ -is [PropertyMemberAst] -and ($type.IsEnum -or -not $_.IsStatic) }
                @{
                    name    = $type.Name
                    members = @(foreach ($member in $members) {
                            if ($type.IsEnum) { $member.Name }
                            else { "$($member.PropertyType.TypeName.Extent.Text -replace '\s') $($member.Name) $($member.Attributes.Count)" }
                        })
                }
            })
    }
}
ConvertTo-Json @($results) -Depth 5 -Compress -EscapeHandling EscapeNonAscii
