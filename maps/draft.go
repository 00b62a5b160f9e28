package maps

import (
	"bytes"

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
	if faults = form.ReadDraft(root, f.Episode.fields()); faults != nil {
		if n := root.Child("format"); n != nil && !newer(n) {
			err = f.Locate(problemsOf(faults))
		}
		return nil, err
	}
	f.Episode.tidy()
	if c := (checker{Episode: f.Episode}); !c.withinLimits() {
		return nil, f.Locate(c.problems)
	}
	return f, nil
}

func newer(format *form.Node) bool {
	v, ok := format.Number()
	return ok && v > Format
}

// Revise is [Episode.Encode] for an episode that was read from a file. It
// returns the original itself if nothing has changed, and otherwise keeps its
// comments.
func (e *Episode) Revise(original []byte) ([]byte, error) {
	after, err := e.Encode()
	f, unreadable := ParseDraft("", original)
	if err != nil || unreadable != nil {
		return after, err
	}
	before := form.Write(f.Episode.fields())
	if bytes.Equal(before, after) {
		return original, nil
	}
	if annotated := form.Annotate(original, before, after); len(annotated) <= MaxFileSize {
		return annotated, nil
	}
	return after, nil
}

// Source returns the file of a built-in episode.
func (e Entry) Source() []byte {
	data, _ := episodes.ReadFile("episodes/" + string(e.ID) + ".toml") // any other entry has none
	return data
}
