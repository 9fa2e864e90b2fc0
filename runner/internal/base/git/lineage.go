package git

import (
	"context"
	"encoding/hex"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/tool"
)

// Lineage returns those of some commits, given by their full hashes, that a folder's repository
// has. Each stands after its ancestors, and otherwise the older first. Without git there are none.
func Lineage(ctx context.Context, dir string, commits []string) []string {
	wanted := map[string]bool{}
	var tips strings.Builder
	for _, commit := range commits {
		// a friend's file could hold an option
		if _, err := hex.DecodeString(commit); err == nil && commit != "" && !wanted[commit] {
			wanted[commit] = true
			tips.WriteString(commit + "\n")
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	listed, _ := tool.RunWith(ctx, strings.NewReader(tips.String()), dir, nil, "git",
		"rev-list", "--date-order", "--reverse", "--ignore-missing", "--stdin")
	return subset.Where(strings.Fields(listed), func(commit string) bool { return wanted[commit] })
}
