package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"deadair/maps"
)

// ClipText returns a clip of an episode as the text of an episode file, for the system's clipboard.
func ClipText(e, clip *maps.Episode) (string, error) {
	file := *clip
	size := Table(e).Hi
	file.Table = maps.Table{Width: size.X, Depth: size.Y}
	file.Sides = slices.DeleteFunc(slices.Clone(clip.Sides), func(s maps.Side) bool { return len(s.Posts) == 0 })
	if len(file.Sides) > 0 {
		file.Rules = e.Rules
	}
	data, err := file.Encode()
	return string(data), err
}

// ErrNoClip is the error for a clipboard that holds something other than things for the table.
var ErrNoClip = errors.New("the clipboard holds no terrain")

// ParseClip reads text as the editor would a file, and returns a clip of all that lies on its table.
func ParseClip(text string) (*maps.Episode, error) {
	if !strings.Contains(text, "[[") { // so it has no list of things, and its faults as TOML would only puzzle
		return nil, ErrNoClip
	}
	file, err := maps.ParseDraft("", []byte(text))
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		err = problems[0]
	}
	if err != nil {
		return nil, fmt.Errorf("the clipboard's text is not a table that can be read: %w", err)
	}
	clip := Copy(file.Episode, All(file.Episode))
	if len(All(clip)) == 0 {
		return nil, ErrNoClip
	}
	clip.Rules = file.Episode.Rules
	return clip, nil
}

// DropForeignPosts takes from a clip the posts of sides and rules that an episode does not have, and counts them.
func DropForeignPosts(e, clip *maps.Episode) (dropped int) {
	for i := range clip.Sides {
		if side := &clip.Sides[i]; clip.Rules != e.Rules || e.Side(side.ID) == nil {
			dropped += len(side.Posts)
			side.Posts = nil
		}
	}
	return dropped
}
