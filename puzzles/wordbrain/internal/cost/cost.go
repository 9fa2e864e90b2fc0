// Package cost measures how unlikely something is, in whole numbers.
//
// Whole numbers give the same answer on every processor. Floating-point logarithms
// and fused multiplications round differently from one to the next, and a beam search
// turns a difference in the last place into a different answer.
package cost

import "math/bits"

// A Cost is minus the binary logarithm of a probability, so that the costs of
// independent events add up.
type Cost int32

// Bit is the cost of halving a probability.
const Bit Cost = 1 << fractionBits

const (
	fractionBits = 6

	// Between two powers of two, Log and Exp follow a straight line bent by a
	// parabola. With this bend, 0.344, both are within 0.008 bits of the truth.
	bend, bendBits = 11, 5
)

// Log returns the cost of one chance in n, which must not be zero.
func Log(n uint64) Cost {
	zeros := bits.LeadingZeros64(n)
	x := n << (zeros + 1) >> 48 // what follows the leading one, out of 1<<16
	x += bulge(x)
	return Cost(63-zeros)*Bit + Cost((x+1<<(15-fractionBits))>>(16-fractionBits))
}

// Exp undoes [Log], rounding down. The cost must be under 47 bits.
func Exp(c Cost) uint64 {
	if c < 0 {
		return 0
	}
	x := uint64(c%Bit) << (16 - fractionBits)
	return (1<<16 + x - bulge(x)) << (c / Bit) >> 16
}

func bulge(x uint64) uint64 { return x * (1<<16 - x) * bend >> (16 + bendBits) }

// Either returns the cost of one or the other of two events that exclude each other.
func Either(a, b Cost) Cost {
	const scale = 16 * Bit // an event this much less likely than another adds nothing
	least := min(a, b)
	return least + scale - Log(Exp(scale+least-a)+Exp(scale+least-b))
}
