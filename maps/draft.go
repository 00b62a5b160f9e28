package maps

import (
	"bytes"
	"fmt"

	"deadair/maps/internal/form"
)

// ParseDraft is [Parse] for an episode that is still being written. It accepts
// one that fails [Episode.Check], or has names left blank, so long as all that
// the file says can be held in an Episode.
func ParseDraft(name string, data []byte) (*File, error) {
	f, err := Parse(name, data)
	if err == nil || len(data) > MaxFileSize {
		return f, err
	}
	root, faults := form.Parse(data)
	if faults != nil {
		return nil, err
	}
	f = &File{Name: name, Episode: &Episode{}, root: root}
	faults = form.ReadDraft(root, f.Episode.fields())
	if faults != nil {
		if n := root.Child("format"); n != nil && !newer(n, Format) {
			err = f.Locate(problemsOf(faults))
		}
		return nil, err
	}
	f.Episode.tidy()
	if problems := f.Episode.CheckLimits(); len(problems) > 0 {
		return nil, f.Locate(problems)
	}
	return f, nil
}

func newer(format *form.Node, newest int) bool {
	v, ok := format.Number()
	return ok && v > float64(newest)
}

// Revise is [Episode.Encode] for an episode that was read from a file. It
// returns the original itself if nothing has changed, and otherwise keeps its
// comments. It is an error if [ParseDraft] could not read the result.
func (e *Episode) Revise(original []byte) ([]byte, error) {
	data, err := e.Encode()
	if err != nil {
		return nil, err
	}
	if f, err := ParseDraft("", original); err == nil {
		data = revise(original, form.Write(f.Episode.fields()), data)
	}
	if _, err := ParseDraft("", data); err != nil {
		return nil, fmt.Errorf("it could not be opened again: %w", err)
	}
	return data, nil
}

// revise carries a file's comments over to its next version. Before and after are
// the two versions as the game writes them.
func revise(original, before, after []byte) []byte {
	if bytes.Equal(before, after) {
		return original
	}
	return form.Annotate(original, before, after)
}
