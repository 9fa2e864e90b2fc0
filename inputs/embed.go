// Package inputs embeds the public cases, for the runner to use outside any workspace.
package inputs

import "embed"

// Samples holds a folder for each puzzle. The patterns reach one folder deep,
// which keeps private/ out.
//
//go:embed */*.txt */*.toml
var Samples embed.FS
