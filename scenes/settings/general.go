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

// preset is one of the values offered for a numeric setting.
type preset struct {
	value  float64
	button ui.Button
}

func presetOf(value float64, label string) preset { return preset{value, ui.Button{Label: label}} }

// showGeneral is the page of the picture and the sound.
func (sc *Scene) showGeneral(f *ui.Frame, r ui.Rect, _ *ui.Rect) {
	a := sc.app
	s := &sc.app.Settings
	f.Section(&r, "Window")
	sc.showScale(f, &r)
	full := ui.Button{Label: "Full screen", On: ebiten.IsFullscreen()}
	if f.Switch(row(f, &r, full.Label, f.Keys.Name(ui.FullScreen)+" switches it on any screen."), full) {
		a.SetFullScreen(!full.On)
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
			a.SaveSettings()
		}
		if option.on == &s.ColourBlind {
			showSwatches(f, cell)
		}
	}
	sc.showDrama(f, row(f, &r, "Close-ups", "The camera comes close to attacks and deaths."))
	if choosePreset(f, row(f, &r, "Animation speed", f.Keys.Name(ui.Skip)+", or a click, skips an animation."), &s.Speed, presetOf(0.6, "Slow"), presetOf(1, "Normal"), presetOf(2, "Fast"), presetOf(4, "Fastest")) {
		a.SaveSettings()
	}

	f.Section(&r, "Sound")
	levels := []preset{presetOf(0, "Off"), presetOf(0.1, "10"), presetOf(0.25, "25"), presetOf(0.5, "50"), presetOf(0.75, "75"), presetOf(1, "100")}
	if choosePreset(f, row(f, &r, "Volume", "Everything that you hear."), &s.Volume, levels...) {
		a.SaveSettings()
		a.Speaker.Play(sound.Click)
	}
	if choosePreset(f, row(f, &r, "Music", "The theme and the ambience, within the volume."), &s.Music, levels...) {
		a.SaveSettings()
	}
}

// showDrama has the switch for close-ups, and beside it that for titles.
func (sc *Scene) showDrama(f *ui.Frame, r ui.Rect) {
	s := &sc.app.Settings
	flip := func(r ui.Rect, name string, on *bool) {
		if f.Switch(r, ui.Button{Label: name, On: *on}) {
			*on = !*on
			sc.app.SaveSettings()
		}
	}
	flip(r.CutLeft(200), "Close-ups", &s.CloseUps)
	words := r.CutLeft(300)
	f.Text(words.CutTop(21), "Titles", ui.Strong(16))
	f.Text(words, "An episode's opening, and its last scene.", ui.Quiet(13))
	flip(r, "Titles", &s.Titles)
}

func (sc *Scene) showScale(f *ui.Frame, r *ui.Rect) {
	notches := []preset{{0, ui.Button{Label: "Auto", Help: "A size that suits the window."}}}
	for _, scale := range []float64{0.75, 1, 1.25, 1.5, 2} {
		n := presetOf(scale, percent(scale))
		if scale > sc.maxScale+0.001 {
			n.button.Refusal = "This monitor holds the screens at up to " + percent(sc.maxScale) + "."
		}
		notches = append(notches, n)
	}
	notches = append(notches, preset{store.MaxScale, ui.Button{Label: "Largest", Help: "As large as the monitor can hold."}})
	now, scale := f.Scale/f.Density(), sc.app.Settings.Scale
	help := "Now " + percent(now) + ". The window grows to fit."
	if now < min(scale, sc.maxScale)-0.01 {
		help = "Now " + percent(now) + ": all that this window can hold."
	}
	if choosePreset(f, row(f, r, "Interface size", help), &scale, notches...) {
		sc.app.SetScale(scale)
	}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// row draws a setting's name and help, and returns the space for its buttons.
func row(f *ui.Frame, column *ui.Rect, name, help string) ui.Rect {
	r := column.CutTop(50).Inset(0, 6)
	words := r.CutLeft(360)
	f.Text(words.CutTop(21), name, ui.Strong(16))
	f.Text(words, help, ui.Quiet(13))
	return r
}

// choosePreset offers a few values of a number, and reports whether another has just been chosen.
func choosePreset(f *ui.Frame, r ui.Rect, value *float64, notches ...preset) bool {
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
			f.Dot(r.CutLeft(28).Centre(), 10, app.SideColour(gamecore.SideInfo{Undead: kind.undead, Hue: hue}))
		}
		r.CutLeft(24)
	}
}
