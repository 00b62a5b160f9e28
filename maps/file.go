package maps

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deadair/maps/internal/form"
)

// File is an episode or a map, and where each part of it was written.
type File struct {
	Name    string
	Episode *Episode
	root    *form.Node
}

// Parse reads the contents of an episode or map file, and fills in the
// defaults. Its error is a [Problems], in the order of the lines.
func Parse(name string, data []byte) (*File, error) {
	f := &File{Name: name, Episode: &Episode{}}
	if problems := f.read(data); len(problems) > 0 {
		located := f.Locate(problems[:min(len(problems), form.MaxFaults)])
		if len(problems) > form.MaxFaults {
			located = append(located, Problem{File: name, Line: located[len(located)-1].Line, Cause: "there are more problems than these"})
		}
		return nil, located
	}
	return f, nil
}

// parse reads what every kind of file has in common, and keeps its tree.
func (f *File) parse(data []byte, newest int) []Problem {
	if len(data) > MaxFileSize {
		return []Problem{{Line: 1, Cause: fmt.Sprintf("the file is larger than the limit of %d MB", MaxFileSize>>20)}}
	}
	root, faults := form.Parse(data)
	if faults != nil {
		return problemsOf(faults)
	}
	f.root = root
	// A newer file's keys are not ours to judge.
	if n := root.Child("format"); n != nil && newer(n, newest) {
		return []Problem{{Key: "format", Cause: fmt.Sprintf("the file has format %s, and this release reads up to format %d", n, newest)}}
	}
	return nil
}

func (f *File) read(data []byte) []Problem {
	if problems := f.parse(data, Format); problems != nil {
		return problems
	}
	if f.holdsSeason() {
		return []Problem{{Line: 1, Cause: "this is a season, which has no table of its own"}}
	}
	faults := form.Read(f.root, f.Episode.fields())
	problems := problemsOf(faults)
	if len(faults) > form.MaxFaults {
		return problems
	}
	f.Episode.tidy()
	for _, p := range f.Episode.Check() {
		// A value that could not be read is not faulted again for being empty.
		if !slices.ContainsFunc(faults, func(fault form.Fault) bool { return encloses(fault.Key, p.Key) || encloses(p.Key, fault.Key) }) {
			problems = append(problems, p)
		}
	}
	return problems
}

func problemsOf(faults []form.Fault) []Problem {
	problems := make([]Problem, len(faults))
	for i, fault := range faults {
		problems[i] = Problem{Line: fault.Line, Key: fault.Key, Cause: fault.Cause}
	}
	return problems
}

// encloses reports whether the key inner is outer or lies within it.
func encloses(outer, inner string) bool {
	rest, ok := strings.CutPrefix(inner, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// Locate returns the problems with File and Line filled in, in the order of the
// lines. A Key that the file does not have takes the line of the nearest
// enclosing one that it has.
func (f *File) Locate(problems []Problem) Problems {
	located := slices.Clone(problems)
	for i := range located {
		p := &located[i]
		p.File = f.Name
		if p.Line == 0 && f.root != nil {
			p.Line = f.root.Line(p.Key)
		}
	}
	slices.SortStableFunc(located, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	return located
}

// Encode returns the episode as a file, leaving out whatever is a default. It
// writes drafts too: Parse reads the file back equal if the episode is sound.
func (e *Episode) Encode() ([]byte, error) {
	data := form.Write(e.fields())
	if len(data) > MaxFileSize {
		return nil, errors.New("the episode is too large to be read again")
	}
	return data, nil
}

// EncodeSound is [Episode.Encode] for a file that must open with [Parse]. If it
// would not, the error gives the first reason.
func (e *Episode) EncodeSound() ([]byte, error) {
	data, err := e.Encode()
	if err != nil {
		return nil, err
	}
	again := File{Episode: &Episode{}}
	if problems := again.read(data); len(problems) > 0 {
		return nil, errors.New(problems[0].Cause)
	}
	return data, nil
}

// Same reports whether two episodes would be written as the same file.
func (e *Episode) Same(other *Episode) bool {
	return e == other || bytes.Equal(form.Write(e.fields()), form.Write(other.fields()))
}
