package form

import (
	"slices"
	"strings"
)

// fate is where a line of a document is after an edit. If its table was not
// kept, that is the head of the next one that was.
type fate struct {
	line int
	kept bool
}

// block is the lines of one table, as [Write] sets it out.
type block struct {
	start int
	lines []string
}

func (b block) text() string { return strings.Join(b.lines, "\n") }

func blocks(lines []string) (all []block) {
	for i, line := range lines {
		if i == 0 || strings.HasPrefix(line, "[") {
			all = append(all, block{start: i})
		}
		if last := &all[len(all)-1]; line != "" {
			last.lines = append(last.lines, line)
		}
	}
	return all
}

// follow finds the fate of every line of old.
func follow(old, now []string) []fate {
	from, to := blocks(old), blocks(now)
	fates := make([]fate, len(old))
	next := len(now) - 1
	for i, j := range slices.Backward(pairUp(from, to)) {
		if j >= 0 {
			next = to[j].start
		}
		for k, line := range from[i].lines {
			f := fate{next, j >= 0}
			if key, _, ok := strings.Cut(line, "="); ok && f.kept {
				f.line += max(slices.IndexFunc(to[j].lines, func(l string) bool { return strings.HasPrefix(l, key+"=") }), 0)
			}
			fates[from[i].start+k] = f
		}
	}
	return fates
}

// pairUp returns what each block became, or -1. An unchanged block is known by
// its text, and an edited one by its header and the block that it follows.
func pairUp(from, to []block) []int {
	free := map[string][]int{}
	taken := make([]bool, len(to))
	for j, b := range to[1:] {
		free[b.text()] = append(free[b.text()], j+1)
	}
	// The keys before the first header are the first block of both.
	pairs := append([]int{0}, slices.Repeat([]int{-1}, len(from)-1)...)
	for i := 1; i < len(from); i++ {
		if same := free[from[i].text()]; len(same) > 0 {
			pairs[i] = same[0]
			taken[same[0]] = true
			free[from[i].text()] = same[1:]
		}
	}
	for i, last := 1, 0; i < len(from); i++ {
		for j := last + 1; pairs[i] < 0 && j < len(to) && !taken[j]; j++ {
			if to[j].lines[0] == from[i].lines[0] {
				pairs[i] = j
				taken[j] = true
			}
		}
		if pairs[i] >= 0 {
			last = pairs[i]
		}
	}
	return pairs
}
