package render

import (
	"deadair/gamecore"
	"deadair/gamecore/persona"
)

// Subtitle is a line of the log that is shown beside a face, as someone's fate is decided.
type Subtitle struct {
	Model gamecore.ModelID
	Text  string
}

// LetSpeak has the living make remarks, which a game's seed chooses. Call it before any event is played.
func (a *Animator) LetSpeak(seed gamecore.Seed) {
	a.newChorus = func() *persona.Chorus { return persona.NewChorus(seed, a.sides) }
	a.chorus = a.newChorus()
}

// listen notes any remark on an event that is about to be applied.
func (a *Animator) listen(e *gamecore.Event) {
	if a.chorus == nil {
		return
	}
	if remark, ok := a.chorus.Hear(&a.Board, e); ok {
		a.Remark = &remark
	}
}

// subtitle puts up an event's line, if it is an entrance or decides someone's fate. The event is about to be applied.
func (a *Animator) subtitle(e *gamecore.Event) {
	if e.Text != "" && a.Board.Has(e.Model) && a.dramaOf(e) >= entrance {
		a.Subtitle = &Subtitle{e.Model, a.Board.Narrate(e).String()}
	} else if e.Kind == gamecore.Entered && a.dramaOf(e) == fate {
		a.Subtitle = &Subtitle{e.Entry.ID, e.Entry.Name + " rises."}
	}
}
