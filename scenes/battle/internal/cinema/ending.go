package cinema

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Choice is where the player goes from an ending.
type Choice uint8

// The choices.
const (
	Undecided Choice = iota
	Credits
	Table
)

// closingLines describe the finales.
var closingLines = map[render.Finale]string{
	render.Getaway:  "Nobody looks back.",
	render.OnFoot:   "It is a long walk to anywhere.",
	render.Sunrise:  "The sun comes up, on those who are left to see it.",
	render.Standing: "It is quiet. For now.",
	render.Overrun:  "The dead are in no hurry.",
}

// Ending is a game's last scene, which stops on its last frame.
type Ending struct {
	title    string
	words    string
	view     *render.View
	epilogue *render.Epilogue
}

// NewEnding returns the ending of the game that an animator has shown, which starts from where a camera is.
func NewEnding(setup gamecore.Setup, v *render.View, a *render.Animator, from render.Camera) *Ending {
	epilogue := render.NewEpilogue(a, setup.Episode.Exits, from)
	return &Ending{title: setup.Episode.Title, words: lastWords(setup.Season, epilogue.Finale), view: v, epilogue: epilogue}
}

// lastWords are written over the last frame. The season is nil for a game on its own.
func lastWords(in *gamecore.SeasonEpisode, finale render.Finale) string {
	words := "The End"
	if in != nil && in.Continues {
		words = "To Be Continued"
	}
	if finale == render.Overrun {
		words += "?"
	}
	return words
}

// Show describes the ending, and returns what the player has chosen to do next.
func (n *Ending) Show(f *ui.Frame) Choice {
	e := n.epilogue
	fit(f, &e.Camera)
	playing := e.Play(f.Elapsed)
	if n.view.Update(&e.Camera, e.Animator, noOverlay(), f.Elapsed) || playing {
		f.Redraw()
	}
	f.Paint(func(dst *ebiten.Image) { e.Draw(dst, n.view) })
	n.showLight(f)
	r := showBars(f, n.title, playing)
	buttons := r.CutRight(240)
	overButtons := f.Over(buttons)
	r.CutRight(24)
	r = r.Centred(r.W, 60)
	f.Text(r.CutTop(34), closingLines[e.Finale], ui.Style{Font: ui.Italic, Size: 24, Colour: paint.Cream})
	f.Text(r, e.Animator.Board.Result.Reason, ui.Quiet(15))
	switch {
	case f.Button(buttons.CutTop(54), ui.Button{Label: "Roll the credits", Main: true, Command: ui.Confirm, Size: 17}):
		return Credits
	case f.Button(buttons.CutBottom(38), ui.Button{Label: "See the table", Command: ui.Cancel}):
		return Table
	case playing && (f.Pressed(ui.Skip) || !overButtons && skipped(f)):
		e.Skip()
	}
	return Undecided
}

// showLight colours the picture, and in the end draws the last words.
func (n *Ending) showLight(f *ui.Frame) {
	const wordsFrom = 0.85
	_, picture, _ := letterbox(f)
	t := n.epilogue.Progress()
	switch n.epilogue.Finale {
	case render.Sunrise, render.Standing:
		f.Gradient(picture, render.Fade(color.RGBA{200, 70, 90, 255}, 0.1*t), render.Fade(color.RGBA{255, 184, 84, 200}, 0.32*min(1.6*t, 1)))
	case render.Overrun:
		if !n.epilogue.Animator.Accessibility.ReducedGore {
			f.Bar(picture, render.Fade(color.RGBA{110, 0, 4, 255}, 0.4*t*t))
		}
	default:
	}
	if t > wordsFrom {
		showLettering(f, picture.CutTop(190).Centred(900, 250), n.words)
	}
}
