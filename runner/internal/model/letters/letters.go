// Package letters reads answers that are drawn as capital letters, in the two
// fonts of Advent of Code.
//
// Nothing says how a program has drawn its pixels, so Read tries each way that
// programs do. That is safe because a way counts only if it leaves every pixel
// exactly where the font has it.
package letters

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// MaxSize is the size of the largest picture that is read, in bytes.
const MaxSize = 128 << 10

// widestPixel is the most marks that may stand for one pixel, with any separator.
const widestPixel = 4

// Spelled returns the letters that an answer draws, or else the answer itself.
func Spelled(answer string) string { return cmp.Or(Read(answer), answer) }

// Read returns the letters that a text draws. It returns "" if the text is no
// such picture, or if any letter in it is damaged or unknown.
func Read(picture string) string {
	if len(picture) > MaxSize || !strings.ContainsAny(picture, "\r\n") {
		return ""
	}
	lines := strings.Split(ansi.Strip(text.Clean(picture)), "\n")
	for _, s := range layouts(lines) {
		for width := 1; width <= widestPixel; width++ {
			for margin := range width {
				if word := s.cut(margin, width).read(); word != "" {
					return word
				}
			}
		}
	}
	return ""
}
