package lexicon

import "math"

// Dimensions is the number of coordinates in a [Meaning].
const Dimensions = 100

// A Meaning is a word's direction in a space where related words point the
// same way. It holds four bits a coordinate.
type Meaning string

// A Vector is a [Meaning] unpacked, or a sum of several.
type Vector [Dimensions]int32

const (
	meaningSize = Dimensions / 2

	// Unit is the length of every meaning's vector, give or take its rounding.
	// It puts about 2.5 standard deviations of a coordinate within four bits' range.
	Unit = 60
)

// NewMeaning packs the direction of a vector that is not zero.
func NewMeaning(vector []float64) Meaning {
	var squares float64
	for _, v := range vector {
		squares += v * v
	}
	packed := make([]byte, meaningSize)
	for i, v := range vector {
		step := math.Floor(v / math.Sqrt(squares) * Unit / 2)
		packed[i/2] |= byte(min(max(step+8, 0), 15)) << (i % 2 * 4)
	}
	return Meaning(packed)
}

// Vector unpacks a meaning. The empty one gives zeros.
func (m Meaning) Vector() (v Vector) {
	for i := range len(m) {
		v[2*i] = int32(m[i]&15)*2 - 15
		v[2*i+1] = int32(m[i]>>4)*2 - 15
	}
	return v
}

// Add adds w to v.
func (v *Vector) Add(w *Vector) {
	for i := range v {
		v[i] += w[i]
	}
}

// Dot returns the scalar product of two vectors.
func (v *Vector) Dot(w *Vector) (sum int32) {
	for i := range v {
		sum += v[i] * w[i]
	}
	return sum
}
