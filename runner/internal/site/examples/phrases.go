package examples

import (
	"regexp"
	"sync"
)

// A phrasebook holds the English that statements use about their examples. It matches sentences in lower case.
type phrasebook struct {
	// How a block is introduced.
	input     *regexp.Regexp // as the puzzle's input
	another   *regexp.Regexp // as a further example
	presented *regexp.Regexp // as something to try the rules on
	mentioned *regexp.Regexp // as an instance of something
	earlier   *regexp.Regexp // as more about an example that was given before
	worked    *regexp.Regexp // as the outcome of a step
	justShown *regexp.Regexp // as an example, by the sentence after it
	step      *regexp.Regexp // matches the block itself

	// How the text returns to an example.
	named    *regexp.Regexp // by its place or size, which is the first group
	original *regexp.Regexp // to the one that the part began with

	// How a value is given.
	result *regexp.Regexp // matches the text up to the value
	closes *regexp.Regexp // the sentence sums up an example
	aside  *regexp.Regexp // it is about some other input, or the reader's own

	// What a question asks for.
	counted  *regexp.Regexp // a number of things, which the first group names
	combined *regexp.Regexp // arithmetic on several figures
}

// phrases compiles the phrasebook at its first use, since every command pays for what init does.
var phrases = sync.OnceValue(func() *phrasebook {
	re := regexp.MustCompile
	return &phrasebook{
		input: re(`\bpuzzle input\b`),
		another: re(`\b(another|(an?|one|consider this) (\w+ ){0,2}(larger|bigger|longer|smaller|simpler|second|` +
			`third|new|different|final|more( \w+)?)) (\w+ )?example\b`),
		presented: re(`^for (example|instance):$|\b(suppose|consider|imagine)\b|` +
			`\b(example|instance)\b.*\b(the following|like this|this \w+:$)|` +
			`\b(might|could) (look|be|see)\b|\bhere('s| is) an example( \w+)?\b`),
		mentioned: re(`\bexamples?\b|\bfor instance\b`),
		earlier: re(`\b(above|same|that|previous|original|earlier|the|in this) (\w+ )?example\b|\b(example|as|from|` +
			`\w+s) (above|before|earlier)\b|\bthe above\b|\bagain\b`),
		worked: re(`^(after|then|next|so|visually)\b|\b(marked|marking|highlighted|becomes?|proceeds?|as follows|` +
			`steps to|what happens|here('s| is) how|example of (an?|how|\w+ing))\b`),
		justShown: re(`^(in|for) (this|the above|the) example\b`),
		step:      re(`(?m)^(Initial(ly| \w+):|Before any |After \d+ \w+:|(--|==+) \w.* (--|==+)$)`),

		named: re(`\bthe (?:\w+ )?(first|second|third|last|larger|largest|large|bigger|smaller|` +
			`small) (?:\w+ )?example\b`),
		original: re(`\b(same|original) (\w+ ){0,2}(example|as (above|before))\b|\bexample from (before|earlier|` +
			`part (one|1))\b`),

		result: re(`(\b(is|was|are|be|of|takes?|has|gives?|get|produc\w+)( therefore)?|[=,]) $`),
		closes: re(`\b(example|answer|total|therefore)\b|^(so|thus)\b`),
		aside:  re(`^\((if|note|had)\b|\byour (actual|real|puzzle input)\b|\?\)?$`),

		counted:  re(`\b(?:how many|(?:fewest|total|minimum|maximum) number of) (\w+)`),
		combined: re(`\b(multipl\w+|product|sum)\b`),
	}
})
