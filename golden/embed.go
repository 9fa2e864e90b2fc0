// Package golden embeds the accepted answers, for the runner to use outside any workspace.
package golden

import "embed"

// Samples holds a folder for each part.
//
//go:embed */*.golden
var Samples embed.FS
