//go:build !purego

package day3

import "golang.org/x/sys/cpu"

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2

	halvesKernels = supported(halvesAVX512, halvesAVX2, halvesPortable)
	groupsKernels = supported(groupsAVX512, groupsAVX2, groupsPortable)
)

func supported(avx512, avx2, portable kernel) cascade {
	switch {
	case hasAVX512:
		return cascade{avx512, avx2, portable}
	case hasAVX2:
		return cascade{avx2, portable}
	default:
		return cascade{portable}
	}
}

// The AVX2 kernels take a block of 32 to [blockSize] bytes whose lines are
// empty or hold 16 letters or more, with no padding.

func halvesAVX2(t tally, lines string) (next tally, ok bool)
func groupsAVX2(t tally, lines string) (next tally, ok bool)

// The AVX-512 kernels take a block of up to [blockSize] bytes whose lines hold
// up to [maxDealt] letters, with no padding and no long run of tiny lines.

func halvesAVX512(t tally, lines string) (next tally, ok bool)
func groupsAVX512(t tally, lines string) (next tally, ok bool)

//nolint:unused // used for deals
const (
	lanes    = 8 // of 64 bits, in an AVX-512 register
	perLane  = 6 // letters: the fewest that cover a line of the usual length
	maxDealt = lanes * perLane
)

// deals holds, for each length, the byte shuffle that deals a line out to the
// lanes: its left half to the even ones and its right half to the odd ones.
// Spare places repeat a half's last letter, and a line of odd length has its
// middle letter in both halves.
//
//nolint:unused // read by avx512_amd64.s
var deals = func() (deals [maxDealt + 1][lanes][8]uint8) {
	for length := 1; length <= maxDealt; length++ {
		half := (length + 1) / 2
		for i := range maxDealt / 2 {
			pair, place, left := i/perLane, i%perLane, min(i, half-1)
			deals[length][2*pair][place] = uint8(left)
			deals[length][2*pair+1][place] = uint8(left + length - half)
		}
	}
	return deals
}()
