package form

import (
	"deadair/gamecore"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/lineup"
)

// Env is what a form needs from the editor. It is made afresh in each frame.
type Env struct {
	Draft    *draft.Draft
	Rules    gamecore.Ruleset
	Rulesets gamecore.Rulesets
	// Names says what the things of the draft are called, as it stands when the frame begins.
	Names *sentence.Writer
	// Selected is what is selected on the table, and Select selects one thing there.
	Selected []draft.Ref
	Select   func(draft.Ref)
	Deselect func()
	// ViewCentre is the spot in the middle of the view, near which new things are put.
	ViewCentre physics.Point
	// DrawZone, PickSpot and PickThing take the next clicks on the table, unless the user
	// cancels. They call then in a later frame, by when the episode may have changed.
	DrawZone  func(stem maps.ID, then func(*maps.Episode, maps.ID))
	PickSpot  func(prompt string, then func(physics.Point))
	PickThing func(prompt string, suits func(*maps.Episode, draft.Ref) bool, then func(draft.Ref))
	// EditCast opens the cast builder, and calls done on coming back.
	EditCast func(l *lineup.Lineup, side gamecore.Side, done func())
	// Episodes reads the player's own episodes and the built-in ones.
	Episodes func() []*maps.Episode
	// OpenStory opens the Story tab at a path in the file, such as "exit[0].when".
	OpenStory func(key string)
	// Notify shows a short message, and Explain a longer one.
	Notify, Explain func(string)
}
