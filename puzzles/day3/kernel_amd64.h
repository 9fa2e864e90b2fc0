// What the AVX2 and AVX-512 kernels have in common: the tally, and the way from
// a line's sets to its score.
//
// Go assembly puts the destination last. AX, BX and DX are scratch, as are the
// vector registers 0 to 7. Every kernel has the label line, where it starts on
// the next line.

#define MAX_BLOCK 6144 // the frame sizes follow from it

#define LENGTH  CX  // of the current line; while scanning, of the block
#define LINE    SI  // the current line in COPY; while scanning, the block
#define ENDS    DI  // where lines end, in a form that each file describes
#define COPY    R8  // the copy of the block, which may be read past its end
#define SUM     R9  // tally.sum
#define SHARED  R10 // tally.shared
#define MISSING R11 // tally.missing
#define WORTHS  R12 // &worths

// ENTER loads the arguments, and declines a block that is too large. It aligns
// COPY to a cache line, 32 to 95 bytes into the frame; the 32 before it are for
// taking a vector apart.
#define ENTER \
	MOVQ lines_base+32(FP), LINE;   \
	MOVQ lines_len+40(FP), LENGTH;  \
	CMPQ LENGTH, $MAX_BLOCK;        \
	JA   decline;                   \
	MOVQ t_sum+0(FP), SUM;          \
	MOVQ t_shared+8(FP), SHARED;    \
	MOVQ t_missing+16(FP), MISSING; \
	LEAQ ·worths(SB), WORTHS;       \
	LEAQ 95(SP), COPY;              \
	ANDQ $-64, COPY

// LEAVE returns the tally and true. A jump to decline returns false.
#define LEAVE \
	MOVQ t_size+24(FP), AX;            \
	MOVQ SUM, next_sum+48(FP);         \
	MOVQ SHARED, next_shared+56(FP);   \
	MOVQ MISSING, next_missing+64(FP); \
	MOVQ AX, next_size+72(FP);         \
	MOVB $1, ok+80(FP);                \
	VZEROUPPER;                        \
	RET;                               \
decline: \
	MOVB $0, ok+80(FP);                \
	VZEROUPPER;                        \
	RET

// SCORE is SUM += set.worth(), for a set that is not empty. It empties it.
#define SCORE(set) \
score: \
	TZCNTQ  set, AX;            \
	MOVBLZX (WORTHS)(AX*1), AX; \
	ADDQ    AX, SUM;            \
	BLSRQ   set, set;           \
	JNZ     score

// ADD_HALVES scores a line of part 1, whose halves share the letters in BX.
#define ADD_HALVES \
	TESTQ BX, BX;  \
	JZ    decline; \
	SCORE(BX);     \
	JMP   line

// ADD_MEMBER adds a line of part 2, whose set is in BX, to the open group. If
// that completes the group, it scores it and opens the next.
#define ADD_MEMBER \
	ANDQ BX, SHARED;                \
	JZ   decline;                   \
	DECQ MISSING;                   \
	JNZ  line;                      \
	SCORE(SHARED);                  \
	MOVQ $const_allLetters, SHARED; \
	MOVQ t_size+24(FP), MISSING;    \
	JMP  line
