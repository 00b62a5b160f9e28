package settings

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render/sound"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// notch is one of the values that a number is offered at.
type notch struct {
	value  float64
	button ui.Button
}

func at(value float64, label string) notch { return notch{value, ui.Button{Label: label}} }

// showGeneral is the page of the picture and the sound.
func (sc *Scene) showGeneral(f *ui.Frame, r ui.Rect, _ *ui.Rect) {
	st := sc.stage
	s := &sc.stage.Settings
	f.Section(&r, "Window")
	sc.showScale(f, &r)
	full := ui.Button{Label: "Full screen", On: ebiten.IsFullscreen()}
	if f.Switch(row(f, &r, full.Label, f.Keys.Name(ui.Fill)+" switches it on any screen."), full) {
		st.SetFullScreen(!full.On)
	}

	f.Section(&r, "Comfort")
	for _, option := range []struct {
		name, help string
		on         *bool
	}{
		{"Colour-blind palette", "Sides and odds in colours that stay apart.", &s.ColourBlind},
		{"Reduced motion", "Nothing shakes, flickers, tumbles or glides.", &s.ReducedMotion},
		{"Reduced gore", "No blood on the table.", &s.ReducedGore},
	} {
		cell := row(f, &r, option.name, option.help)
		if f.Switch(cell, ui.Button{Label: option.name, On: *option.on}) {
			*option.on = !*option.on
			st.KeepSettings()
		}
		if option.on == &s.ColourBlind {
			showSwatches(f, cell)
		}
	}
	if slide(f, row(f, &r, "Animation speed", f.Keys.Name(ui.Skip)+", or a click, skips an animation."), &s.Speed, at(0.6, "Slow"), at(1, "Normal"), at(2, "Fast"), at(4, "Fastest")) {
		st.KeepSettings()
	}

	f.Section(&r, "Sound")
	levels := []notch{at(0, "Off"), at(0.1, "10"), at(0.25, "25"), at(0.5, "50"), at(0.75, "75"), at(1, "100")}
	if slide(f, row(f, &r, "Volume", "Everything that you hear."), &s.Volume, levels...) {
		st.KeepSettings()
		st.Speaker.Play(sound.Click)
	}
	if slide(f, row(f, &r, "Music", "The theme and the ambience, within the volume."), &s.Music, levels...) {
		st.KeepSettings()
	}
}

func (sc *Scene) showScale(f *ui.Frame, r *ui.Rect) {
	notches := []notch{{0, ui.Button{Label: "Auto", Help: "A size that suits the window."}}}
	for _, scale := range []float64{0.75, 1, 1.25, 1.5, 2} {
		n := at(scale, percent(scale))
		if scale > sc.mostScale+0.001 {
			n.button.Refusal = "This monitor holds the screens at up to " + percent(sc.mostScale) + "."
		}
		notches = append(notches, n)
	}
	notches = append(notches, notch{store.MostScale, ui.Button{Label: "Largest", Help: "As large as the monitor can hold."}})
	now, scale := f.Scale/f.Density(), sc.stage.Settings.Scale
	help := "Now " + percent(now) + ". The window grows to fit."
	if now < min(scale, sc.mostScale)-0.01 {
		help = "Now " + percent(now) + ": all that this window can hold."
	}
	if slide(f, row(f, r, "Interface size", help), &scale, notches...) {
		sc.stage.SetScale(scale)
	}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// row names a setting, and returns the room for its buttons.
func row(f *ui.Frame, column *ui.Rect, name, help string) ui.Rect {
	r := column.CutTop(53).Inset(0, 7)
	words := r.CutLeft(360)
	f.Text(words.CutTop(21), name, ui.Strong(16))
	f.Text(words, help, ui.Quiet(13))
	return r
}

// slide offers a few values of a number, and reports whether another has just been chosen.
func slide(f *ui.Frame, r ui.Rect, value *float64, notches ...notch) bool {
	const pitch = 100
	was := 0
	buttons := make([]ui.Button, len(notches))
	for i, n := range notches {
		buttons[i] = n.button
		if math.Abs(n.value-*value) < math.Abs(notches[was].value-*value) {
			was = i
		}
	}
	i := f.Choice(r.CutLeft(pitch*float64(len(notches))-6), was, buttons...)
	if i != was {
		*value = notches[i].value
	}
	return i != was
}

// showSwatches shows the sides' colours as they are now drawn.
func showSwatches(f *ui.Frame, r ui.Rect) {
	r.CutLeft(200)
	for _, kind := range []struct {
		name   string
		undead bool
		hues   int
	}{{"The living", false, 4}, {"The dead", true, 2}} {
		f.Text(r.CutLeft(f.Width(kind.name, ui.Quiet(13))+8), kind.name, ui.Quiet(13))
		for hue := range kind.hues {
			f.Dot(r.CutLeft(28).Centre(), 10, app.Colour(gamecore.SideInfo{Undead: kind.undead, Hue: hue}))
		}
		r.CutLeft(24)
	}
}
