//go:build !purego

// The AVX-512 kernels. A first pass checks and copies the block, and lists its
// newlines. A second deals each line out to eight 64-bit lanes, six letters to
// a lane, and rotates 1 left by each lane in turn. A rotation looks only at the
// low six bits of its count, which are just the number of a letter's bit.
//
// A line's bits wait in PENDING, and are scored while the next line is dealt.
// Scored at once, they would fill the processor's queues with work that waits.

#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

// ENDS points into a list with a byte for each newline: the low byte of the
// address after it in COPY. That is enough to tell a line's length, since CHUNK
// wants 1 to 16 newlines in every 64 bytes. The frame holds 96 bytes before
// COPY, MAX_BLOCK+64 of it, and MAX_BLOCK/4+24 of list.

#define LIMIT R13 // in COPY, past the block, a newline and the lines that REWIND adds
#define DEALS R14 // &deals

#define PENDING     Z15 // the last line's bits: its left half in the even lanes
#define PENDING_LOW Y15

#define ONES      Z8  // 1 in each lane
#define NEWLINES  Z9  // each of these four has its value in every byte
#define CASE_BIT  Z10
#define LETTER_A  Z11
#define STRIDE    Z12
#define ADDRESSES Z13 // what the list would get for each of the 64 bytes in Z0
#define HIGHEST   Z14 // the highest place in the alphabet seen, counted from 0

#define COUNT(n) DATA count<>+n(SB)/8, $(0x0807060504030201+0x0101010101010101*n)
COUNT(0);  COUNT(8);  COUNT(16); COUNT(24)
COUNT(32); COUNT(40); COUNT(48); COUNT(56)
GLOBL count<>(SB), RODATA|NOPTR, $64 // the bytes 1 to 64

#define FILL(value, vector) MOVL $value, AX; VPBROADCASTB AX, vector

// CHUNK copies the 64 bytes in Z0 to offset AX, and appends their newlines to
// the list. For each other byte b, it raises HIGHEST to (b|0x20)-'a', which is
// below 26 only for a letter. K1 and K2 are masks, with a bit for each byte.
#define CHUNK \
	VMOVDQA64     Z0, (COPY)(AX*1);             \
	VPCMPEQB      NEWLINES, Z0, K1;             \
	KNOTQ         K1, K2;                       \
	VPORQ         CASE_BIT, Z0, Z0;             \
	VPSUBB        LETTER_A, Z0, Z0;             \
	VPMAXUB       Z0, HIGHEST, K2, HIGHEST;     \
	VPCOMPRESSB.Z ADDRESSES, K1, Z0;            \
	VMOVDQU       X0, (ENDS);                   \
	VPADDB        STRIDE, ADDRESSES, ADDRESSES; \
	KMOVQ         K1, BX;                       \
	POPCNTQ       BX, BX;                       \
	LEAL          -1(BX), DX;                   \
	CMPL          DX, $16;                      \
	JAE           decline;                      \
	ADDQ          BX, ENDS

// PREPARE sets the registers up for the first pass.
#define PREPARE \
	FILL(0x0a, NEWLINES);                           \
	FILL(0x20, CASE_BIT);                           \
	FILL(0x61, LETTER_A);                           \
	FILL(64, STRIDE);                               \
	VPBROADCASTB COPY, ADDRESSES;                   \
	VPADDB       count<>(SB), ADDRESSES, ADDRESSES; \
	VPXORQ       HIGHEST, HIGHEST, HIGHEST;         \
	LEAQ         (MAX_BLOCK+64)(COPY), ENDS;        \
	LEAQ         5(COPY)(LENGTH*1), LIMIT

// SCAN is the first pass, and the only code that reads the input. It loads the
// last LENGTH%64 bytes under a mask, over a newline and a filling of letters.
// Then it declines the block if HIGHEST is over 25 (comparison 6 is "greater").
#define SCAN \
	XORL      AX, AX;                     \
	SUBQ      $64, LENGTH;                \
	JB        tail;                       \
	PCALIGN   $32;                        \
scan: \
	VMOVDQU64 (LINE)(AX*1), Z0;           \
	CHUNK;                                \
	ADDQ      $64, AX;                    \
	CMPQ      AX, LENGTH;                 \
	JBE       scan;                       \
tail: \
	MOVL      $1, BX;                     \
	SHLXQ     LENGTH, BX, BX;             \
	KMOVQ     BX, K1;                     \
	VPBLENDMB NEWLINES, LETTER_A, K1, Z0; \
	DECQ      BX;                         \
	KMOVQ     BX, K1;                     \
	VMOVDQU8  (LINE)(AX*1), K1, Z0;       \
	CHUNK;                                \
	FILL(25, Z0);                         \
	VPCMPUB   $6, Z0, HIGHEST, K1;        \
	KORTESTQ  K1, K1;                     \
	JNZ       decline

// REWIND sets the registers up for the second pass. It adds two lines to the
// list: one of two bytes, to push the last real line out of PENDING, and an
// empty one, so that only empty lines need test for the end.
#define REWIND \
	MOVBLZX      -1(ENDS), AX;               \
	ADDL         $3, AX;                     \
	MOVB         AX, (ENDS);                 \
	INCL         AX;                         \
	MOVB         AX, 1(ENDS);                \
	MOVQ         COPY, LINE;                 \
	LEAQ         (MAX_BLOCK+64)(COPY), ENDS; \
	LEAQ         ·deals(SB), DEALS;          \
	MOVL         $1, AX;                     \
	VPBROADCASTQ AX, ONES

// MEASURE sets LENGTH to that of the line with its newline.
#define MEASURE \
	MOVBLZX (ENDS), LENGTH; \
	INCQ    ENDS;           \
	SUBB    LINE, LENGTH

// SKIP_BLANK declines a line that is not empty. Otherwise it goes on to the
// next, unless the block ends here.
#define SKIP_BLANK \
	CMPQ LENGTH, $1;  \
	JNE  decline;     \
	INCQ LINE;        \
	CMPQ LINE, LIMIT; \
	JB   line

// DEAL deals the line out to the lanes of Z0, and steps past it. The rotation is
// a quick AX = 64*LENGTH.
#define DEAL \
	RORXL     $26, LENGTH, AX;      \
	VMOVDQU64 -64(DEALS)(AX*1), Z0; \
	VPERMB    (LINE), Z0, Z0;       \
	ADDQ      LENGTH, LINE

// JOIN_PENDING folds the lanes of PENDING. It leaves the set of the left half in
// the low lane of X1, and that of the right half in the low lane of X2.
#define JOIN_PENDING \
	VEXTRACTI64X4 $1, PENDING, Y1;     \
	VPOR          PENDING_LOW, Y1, Y1; \
	VEXTRACTI128  $1, Y1, X2;          \
	VPOR          X2, X1, X1;          \
	VPUNPCKHQDQ   X1, X1, X2

// BITS sets each lane of sets to the bit of the nth letter in that lane of Z0.
#define BITS(n, sets) VPSRLQ $(8*n), Z0, sets; VPROLVQ sets, ONES, sets

// SET_PENDING sets each lane of PENDING to the bits of the six letters in that
// lane of Z0. VPTERNLOGQ $0xfe is the OR of three.
#define SET_PENDING \
	VPROLVQ    Z0, ONES, Z6;      \
	BITS(1, Z1);                  \
	BITS(2, Z2);                  \
	BITS(3, Z3);                  \
	BITS(4, Z4);                  \
	BITS(5, Z5);                  \
	VPTERNLOGQ $0xfe, Z6, Z1, Z2; \
	VPTERNLOGQ $0xfe, Z3, Z4, Z5; \
	VPORQ      Z2, Z5, PENDING

// func halvesAVX512(t tally, lines string) (next tally, ok bool)
TEXT ·halvesAVX512(SB), 0, $7864-81
	ENTER
	PREPARE
	SCAN
	REWIND

	// Before the first line stands one that shares only bit 0, which is worth 0.
	VMOVDQA64 ONES, PENDING
	PCALIGN   $64

line:
	// BX = half - 1. The rotation makes it huge if the line's length is odd.
	MEASURE
	LEAQ  -3(LENGTH), BX
	RORXQ $1, BX, BX
	CMPQ  BX, $(const_maxDealt/2)
	JAE   unusual

	DEAL
	JOIN_PENDING
	VPAND X2, X1, X1
	VMOVQ X1, BX
	SET_PENDING
	ADD_HALVES

unusual:
	SKIP_BLANK
	LEAVE

// func groupsAVX512(t tally, lines string) (next tally, ok bool)
TEXT ·groupsAVX512(SB), 0, $7864-81
	ENTER
	PREPARE
	SCAN
	REWIND

	// Before the first line stands an extra member that holds all that is shared.
	VPBROADCASTQ SHARED, PENDING
	INCQ         MISSING
	PCALIGN      $64

line:
	MEASURE
	LEAQ -2(LENGTH), BX
	CMPQ BX, $const_maxDealt
	JAE  unusual

	DEAL
	JOIN_PENDING
	VPOR  X2, X1, X1
	VMOVQ X1, BX
	SET_PENDING
	ADD_MEMBER

unusual:
	SKIP_BLANK
	LEAVE
