package storytab

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/scenes/internal/ui"
)

// followers leads to the entries that wait for this one.
func (b *builder) followers(en entry) {
	const most = 12
	if b.waiting.of != b.Episode || b.waiting.on != en {
		b.waiting = waiting{of: b.Episode, on: en}
		for _, r := range b.Episode.StoryReferences() {
			if other, ok := entryAt(r.Key); ok && r.Names == en.noun && *r.ID == en.id(b.Episode) && !slices.Contains(b.waiting.entries, other) {
				b.waiting.entries = append(b.waiting.entries, other)
			}
		}
	}
	all := b.waiting.entries
	if len(all) > 0 {
		b.Heading("Waiting for this")
	}
	for _, other := range all[:min(len(all), most)] {
		if b.Frame.Button(b.Line(), ui.Button{Label: other.title(b.Names), Help: "Opens this " + string(other.noun) + ".", Size: 13, AlignLeft: true}) {
			b.turnTo(other)
		}
	}
	if len(all) > most {
		b.Note(fmt.Sprintf("And %d more.", len(all)-most))
	}
}

// waiting holds the entries that name another, in one state of the episode.
type waiting struct {
	of      *maps.Episode
	on      entry
	entries []entry
}
