//go:build !purego

// The AVX2 kernels. A first pass copies the block, turning each byte into the
// number of its bit in a letterSet, and marks in a bitmap the bytes that have
// none: the separators. A second pass goes from separator to separator and
// shifts 1 left by four such numbers at a time.
//
// Validity comes almost free. Each separator must be a newline, and the union
// of all sets must hold only letters.

#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

// ENDS is the bitmap, less COPY/8: the byte at address p has its bit in
// ENDS[p/8]. The frame holds 96 bytes before COPY, MAX_BLOCK+64 of it, and
// MAX_BLOCK/8+16 of bitmap.

#define LIMIT  R13 // the end of the block in COPY
#define SEEN   Y8  // the union of all sets so far
#define ONES   Y9  // 1 in each lane
#define PICK0  Y10 // PICKn puts bytes n to n+3 in a 64-bit lane each
#define PICK4  Y11
#define PICK8  Y12
#define PICK12 Y13

#define NEWLINE (0x0a-const_firstBit) // as it stands in COPY

// In a byte shuffle, 0x80 asks for a zero.
#define PICK(n) DATA picks<>+(8*n)(SB)/8, $(0x8080808080808000+n)
PICK(0);  PICK(1);  PICK(2);  PICK(3)
PICK(4);  PICK(5);  PICK(6);  PICK(7)
PICK(8);  PICK(9);  PICK(10); PICK(11)
PICK(12); PICK(13); PICK(14); PICK(15)
GLOBL picks<>(SB), RODATA|NOPTR, $128

// TRANSLATE copies 32 bytes less firstBit (Y1 holds its negative), and sets BX
// to their signs. The sum saturates, so bytes from 0x80 on stay negative.
#define TRANSLATE(from, to) \
	VPADDSB   from, Y1, Y0; \
	VMOVDQU   Y0, to;       \
	VPMOVMSKB Y0, BX

// SCAN is the first pass, and the only code that reads the input. AX counts
// bytes of bitmap, each for 8 of text.
#define SCAN \
	CMPQ         LENGTH, $32;                \
	JB           decline;                    \
	MOVL         $-const_firstBit, AX;       \
	VMOVD        AX, X1;                     \
	VPBROADCASTB X1, Y1;                     \
	LEAQ         (MAX_BLOCK+64)(COPY), ENDS; \
	LEAQ         (COPY)(LENGTH*1), LIMIT;    \
	MOVQ         LENGTH, DX;                 \
	SHRQ         $5, DX;                     \
	XORL         AX, AX;                     \
	PCALIGN      $32;                        \
scan: \
	TRANSLATE((LINE)(AX*8), (COPY)(AX*8));   \
	MOVL         BX, (ENDS)(AX*1);           \
	ADDQ         $4, AX;                     \
	DECQ         DX;                         \
	JNZ          scan

// SCAN_TAIL takes the last LENGTH%32 bytes by overlapping those before them. It
// ends the copy with a newline, and the bitmap with a run of separators.
#define SCAN_TAIL \
	TRANSLATE(-32(LINE)(LENGTH*1), -32(LIMIT)); \
	MOVB  $NEWLINE, (LIMIT);                    \
	NOTL  BX;                                   \
	ANDL  $31, LENGTH;                          \
	SHLXQ LENGTH, BX, BX;                       \
	SHRQ  $32, BX;                              \
	NOTQ  BX;                                   \
	MOVQ  BX, (ENDS)(AX*1)

// REWIND sets the registers up for the second pass.
#define REWIND \
	MOVQ     COPY, LINE;            \
	MOVQ     COPY, AX;              \
	SHRQ     $3, AX;                \
	SUBQ     AX, ENDS;              \
	VPXOR    SEEN, SEEN, SEEN;      \
	VPCMPEQQ ONES, ONES, ONES;      \
	VPSRLQ   $63, ONES, ONES;       \
	VMOVDQU  picks<>+0(SB), PICK0;  \
	VMOVDQU  picks<>+32(SB), PICK4; \
	VMOVDQU  picks<>+64(SB), PICK8; \
	VMOVDQU  picks<>+96(SB), PICK12

// DISTANCE sets n to the distance from the address p to the next separator. It
// sees at least 57 bytes ahead, and gives 64 if there is none in sight.
#define DISTANCE(p, n) \
	MOVQ   p, AX;              \
	SHRQ   $3, AX;             \
	MOVL   p, n;               \
	ANDL   $7, n;              \
	SHRXQ  n, (ENDS)(AX*1), n; \
	TZCNTQ n, n

// MEASURE sets LENGTH for a line of any length.
#define MEASURE \
	LEAQ -56(LINE), DX;   \
further: \
	ADDQ $56, DX;         \
	DISTANCE(DX, LENGTH); \
	CMPQ LENGTH, $64;     \
	JEQ  further;         \
	ADDQ DX, LENGTH;      \
	SUBQ LINE, LENGTH

// NEXT_LINE checks that a newline follows the line, and steps past it.
#define NEXT_LINE \
	CMPB (LINE)(LENGTH*1), $NEWLINE; \
	JNE  decline;                    \
	LEAQ 1(LINE)(LENGTH*1), LINE

// SKIP_BLANK goes on to the line after an empty one, unless the block ends here.
#define SKIP_BLANK \
	CMPQ LINE, LIMIT; \
	JAE  done;        \
	NEXT_LINE;        \
	JMP  line;        \
done:

// BITS sets the four lanes of sets to the bits of eight bytes picked from Y0.
#define BITS(first, second, sets) \
	VPSHUFB first, Y0, Y1;  \
	VPSHUFB second, Y0, Y2; \
	VPSLLVQ Y1, ONES, Y1;   \
	VPSLLVQ Y2, ONES, Y2;   \
	VPOR    Y1, Y2, sets

// LOAD8 and LOAD16 set the lanes of sets to the bits of so many letters, and
// ADD8 and ADD16 add them to it.
#define LOAD8(at, sets)  VPBROADCASTQ at, Y0; BITS(PICK0, PICK4, sets)
#define ADD8(at, sets)   LOAD8(at, Y1); VPOR Y1, sets, sets
#define LOAD16(at, sets) VBROADCASTI128 at, Y0; BITS(PICK0, PICK4, Y3); BITS(PICK8, PICK12, Y1); VPOR Y1, Y3, sets
#define ADD16(at, sets)  LOAD16(at, Y1); VPOR Y1, sets, sets

// CHECK_SEEN declines a block with a byte that has a bit but is no letter, such
// as '[' or '_'.
#define CHECK_SEEN \
	MOVQ         $~const_allLetters, AX; \
	VMOVQ        AX, X0;                 \
	VPBROADCASTQ X0, Y0;                 \
	VPTEST       Y0, SEEN;               \
	JNZ          decline

// func halvesAVX2(t tally, lines string) (next tally, ok bool)
TEXT ·halvesAVX2(SB), 0, $7088-81
	ENTER
	SCAN
	SCAN_TAIL
	REWIND
	PCALIGN $64

line:
	// BX = half - 8. The rotation makes it huge if LENGTH is odd.
	DISTANCE(LINE, LENGTH)
	LEAQ  -16(LENGTH), BX
	RORXQ $1, BX, BX
	CMPQ  BX, $16
	JA    unusual

	// The first, middle and last 8 letters cover a half of 8 to 24.
	LEAQ 8(LINE)(BX*1), AX // the right half
	MOVL BX, DX
	SHRL $1, DX
	LOAD8((LINE), Y4)
	LOAD8((AX), Y5)
	ADD8((LINE)(DX*1), Y4)
	ADD8((AX)(DX*1), Y5)

last:
	ADD8((LINE)(BX*1), Y4)
	ADD8((AX)(BX*1), Y5)
	NEXT_LINE

	// Fold each half's four lanes to two, and interleave them. Finishing through
	// memory leaves the vector units, the bottleneck here, to the next line.
	VPUNPCKLQDQ Y5, Y4, Y0
	VPUNPCKHQDQ Y5, Y4, Y1
	VPOR        Y0, Y1, Y0
	VPOR        Y0, SEEN, SEEN
	VMOVDQA     Y0, -32(COPY)
	MOVQ        -32(COPY), AX
	ORQ         -16(COPY), AX  // the left half
	MOVQ        -24(COPY), BX
	ORQ         -8(COPY), BX   // the right half
	ANDQ        AX, BX
	ADD_HALVES

unusual:
	TESTQ LENGTH, LENGTH
	JZ    blank
	MEASURE
	LEAQ  -16(LENGTH), BX
	RORXQ $1, BX, BX
	CMPQ  BX, $MAX_BLOCK
	JA    decline         // short or odd

	LEAQ  8(LINE)(BX*1), AX
	XORL  DX, DX
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5

long:
	ADD8((LINE)(DX*1), Y4)
	ADD8((AX)(DX*1), Y5)
	ADDQ $8, DX
	CMPQ DX, BX
	JB   long
	JMP  last

blank:
	SKIP_BLANK
	CHECK_SEEN
	LEAVE

// func groupsAVX2(t tally, lines string) (next tally, ok bool)
TEXT ·groupsAVX2(SB), 0, $7088-81
	ENTER
	SCAN
	SCAN_TAIL
	REWIND
	PCALIGN $64

line:
	DISTANCE(LINE, LENGTH)
	LEAQ -16(LENGTH), BX
	CMPQ BX, $32
	JA   unusual

	// The first, middle and last 16 letters cover a line of 16 to 48.
	SHRL $1, BX
	LOAD16((LINE), Y4)
	ADD16((LINE)(BX*1), Y4)

last:
	ADD16(-16(LINE)(LENGTH*1), Y4)
	NEXT_LINE

	// Join the four lanes, through memory as in part 1.
	VPOR    Y4, SEEN, SEEN
	VMOVDQA Y4, -32(COPY)
	MOVQ    -32(COPY), BX
	ORQ     -24(COPY), BX
	ORQ     -16(COPY), BX
	ORQ     -8(COPY), BX
	ADD_MEMBER

unusual:
	TESTQ LENGTH, LENGTH
	JZ    blank
	MEASURE
	MOVQ  LENGTH, BX
	SUBQ  $16, BX
	JB    decline        // short

	XORL  DX, DX
	VPXOR Y4, Y4, Y4

long:
	ADD16((LINE)(DX*1), Y4)
	ADDQ $16, DX
	CMPQ DX, BX
	JB   long
	JMP  last

blank:
	SKIP_BLANK
	CHECK_SEEN
	LEAVE
