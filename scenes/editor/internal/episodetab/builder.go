package episodetab

import (
	"cmp"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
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

// label returns what lists call a thing on the table.
func (b *builder) label(r draft.Ref) string { return r.Label(b.Names) }

// called returns what lists call the thing that has an id.
func (b *builder) called(noun maps.Noun, id maps.ID) string {
	thing, _ := b.Names.Find(noun, id)
	return cmp.Or(thing.Name, words.Label(id))
}

// allCalled is [builder.called] for a list.
func (b *builder) allCalled(noun maps.Noun, ids []maps.ID) (names []string) {
	for _, id := range ids {
		names = append(names, b.called(noun, id))
	}
	return names
}

// nameField is the name of a thing, which its id follows.
func (b *builder) nameField(noun maps.Noun, id form.Lens[maps.ID], name form.Lens[string]) {
	b.TextField(ui.Field{Name: "Name"}, "What players call it.", *name(b.Episode), func(e *maps.Episode, text string) {
		*name(e) = text
		draft.FollowName(e, noun, *id(e), text)
	})
}

// when says what an exit or a spawn waits for, and leads to where that is changed.
func (b *builder) when(label, key string, conditions []maps.Condition) {
	shown := "Always"
	if len(conditions) > 0 {
		shown = "Only while…"
	}
	if b.Frame.Button(b.Row(label, ""), ui.Button{Label: shown, Help: "Opens the Story tab, where you can give it conditions.", Size: 13}) {
		b.OpenStory(key + ".when")
	}
	if len(conditions) > 0 {
		b.Note("…" + b.Names.Conditions(conditions).String() + ".")
	}
}
