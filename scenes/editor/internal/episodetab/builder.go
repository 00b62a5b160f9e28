package episodetab

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
)

// builder describes the tab's forms, for one frame.
type builder struct {
	*form.Form
	*Tab
	vocabulary *gamecore.Vocabulary
}

func (t *Tab) builder(f *form.Form) *builder {
	t.review.update(f.Episode, f.Rules)
	return &builder{Form: f, Tab: t, vocabulary: &t.review.vocabulary}
}

// card shows an entry of a list, with what is wrong with it.
func (b *builder) card(c form.Card) {
	c.Problems = b.review.problemsAt(c.Key)
	b.Card(c)
}

// write is an edit that adds something.
func (b *builder) write(label string, add func(objectives.Writer)) {
	b.Edit(label, func(e *maps.Episode) { add(objectives.NewWriter(e, b.Rules)) })
}

// needsSides returns a refusal if the episode is only a map.
func (b *builder) needsSides() string {
	if b.Episode.IsMap() {
		return "Nobody plays on this table yet. Choose an objective under Basics, or add the sides."
	}
	return ""
}
