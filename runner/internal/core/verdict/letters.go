package verdict

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// MaxPictureSize is the size of the largest picture that is read, in bytes.
const MaxPictureSize = 128 << 10

// widestPixel is the most marks that may stand for one pixel, with any separator.
const widestPixel = 4

// Spelled returns the letters that an answer draws, or else the answer itself.
func Spelled(answer string) string { return cmp.Or(Letters(answer), answer) }

// Letters returns the letters that a text draws. It returns "" if the text is no
// such picture, or if any letter in it is damaged or unknown.
//
// Nothing says how a program has drawn its pixels, so it tries each way that programs do. That is
// safe because a way counts only if it leaves every pixel exactly where one of the two fonts has it.
func Letters(picture string) string {
	if len(picture) > MaxPictureSize || !strings.ContainsAny(picture, "\r\n") {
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
