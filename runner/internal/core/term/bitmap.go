package term

import (
	"fmt"
	"image"
	"image/color"
	"strings"
)

// Bitmap draws a black and white picture, such as a QR code, in a white margin, two rows to a line.
// Without colour it is right on a dark background, and a negative on a light one.
func (s Screen) Bitmap(picture image.Image, margin int) {
	const whiteOnBlack, reset = "\x1b[38;5;231;48;5;16m", "\x1b[m" // two colours that no theme changes
	white := func(x, y int) int {
		if image.Pt(x, y).In(picture.Bounds()) && color.GrayModel.Convert(picture.At(x, y)) == (color.Gray{}) {
			return 0
		}
		return 1
	}
	area := picture.Bounds().Inset(-margin)
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		var line strings.Builder
		for x := area.Min.X; x < area.Max.X; x++ {
			line.WriteString([]string{" ", "▄", "▀", "█"}[2*white(x, y)+white(x, y+1)])
		}
		if s.colour {
			fmt.Fprintln(s, whiteOnBlack+line.String()+reset)
		} else {
			fmt.Fprintln(s, line.String())
		}
	}
}
