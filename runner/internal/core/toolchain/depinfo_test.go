package toolchain

import (
	"os"
	"path/filepath"
	"testing"
)

func TestASourceThatUsesIncbinMayHaveReadAnything(t *testing.T) {
	for source, partial := range map[string]bool{`asm(".incbin \"table.bin\"");`: true, "int main() {}": false} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "a.c"), []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
		var reads Reads
		if reads.addRules(dir, "a.o: a.c\n"); reads.Partial != partial {
			t.Errorf("for %s, Partial is %v", source, reads.Partial)
		}
	}
}
