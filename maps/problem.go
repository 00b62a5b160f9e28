package maps

import (
	"fmt"
	"strings"

	"deadair/maps/internal/form"
)

// Problem is one thing wrong with a file.
type Problem struct {
	File string
	Line int
	// Key is the path of the value at fault, such as "side[0].model[2].weapons".
	Key   string
	Cause string
}

// Error returns "file:line: cause", or as much of it as is known.
func (p Problem) Error() string {
	switch {
	case p.File != "" && p.Line > 0:
		return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Cause)
	case p.File != "":
		return p.File + ": " + p.Cause
	case p.Line > 0:
		return fmt.Sprintf("line %d: %s", p.Line, p.Cause)
	case p.Key != "":
		return p.Key + ": " + p.Cause
	}
	return p.Cause
}

// Problems is all that is wrong with a file.
type Problems []Problem

// Error returns one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Suggest returns ` (did you mean "x"?)` for the known word that is nearest to
// a misspelt one, or "" if none is near.
func Suggest(word string, known []string) string { return form.Suggest(word, known) }

// Advise is [Suggest], but lists the known words if none is near and they are few.
func Advise(word string, known []string) string { return form.Advise(word, known) }
