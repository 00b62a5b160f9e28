package marks

import (
	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// Threat shades where the enemy can attack in its next phase.
type Threat struct {
	Panels *panels.Layout
	Shown  *shown.State

	// on is set while the player wants it shaded, and Shaded is what the shading was made for.
	on     bool
	Shaded threatKey
	// key says what the shading's patterns mean.
	key string
}

// threatKey is all that the shading depends on. The zero key is for none.
type threatKey struct {
	Shown         bool
	Revision      int
	viewer        gamecore.Side
	accessibility render.Accessibility
}

// Show has the button that shades where the enemy can attack, and keeps that shading up to date.
// It is drawn only at a question, when the table on the screen is the game's own.
func (t *Threat) Show(f *ui.Frame) {
	const height = 22
	r := t.Panels.Minimap
	r = ui.Rect{X: r.X, Y: r.Y - height - hud.Gutter/2, W: 76, H: height}
	button := ui.Button{
		Label: "Threat", Command: ui.Threat, On: t.on, Size: 12,
		Help: "Shade where the enemy can attack in its next phase, if doors and barricades hold. Cards and newcomers are not counted.",
	}
	if f.Button(r, button) {
		t.on = !t.on
	}
	var key threatKey
	if t.on && t.Shown.Question() != nil {
		key = threatKey{true, t.Shown.Session.Revision(), t.Shown.Viewer, t.Shown.Animator.Accessibility}
	}
	if key != t.Shaded {
		var threat gamecore.Reach
		if key.Shown {
			threat = t.Shown.Game().Guide().Threat(t.Shown.Viewer)
		}
		t.Shaded = key
		t.key = keyTo(&threat)
		t.Shown.View.ShowThreat(&t.Shown.Camera, key.accessibility, threat)
	}
	if key.Shown {
		style := ui.Strong(12).To(ui.Middle)
		room := t.Panels.Viewport
		strip := room.CutBottom(height).Centred(f.Width(t.key, style)+20, height)
		f.Panel(strip)
		f.Border(strip, 1, key.accessibility.DangerColour())
		f.Text(strip, t.key, style)
	}
}

// keyTo explains the patterns of a threat's shading.
func keyTo(threat *gamecore.Reach) string {
	const melee = "Stripes: the enemy can attack there next phase.  Dots: if its dice allow."
	switch {
	case threat.Grade == nil:
		return "No enemy on the table can attack next phase."
	case len(threat.Bands) > 1:
		return melee + "  Level lines: a shot from where it stands."
	}
	return melee
}
