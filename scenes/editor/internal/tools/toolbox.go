package tools

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// Notifier shows short messages.
type Notifier interface {
	Notify(text string)
	NotifyLong(text string)
}

// Toolbox holds the current tool, and is what a tool works through.
type Toolbox struct {
	Selection *Selection

	workspace *workspace.Workspace
	canvas    *canvas.Canvas
	swatches  *widgets.Swatches
	frame     *ui.Frame
	notifier  Notifier

	// current is nil while the selector is in use.
	current tool
	// entry is the palette's entry for the current tool, if it came from there.
	entry    entry
	selector selector
	// pressed is the spot of the last press, wherever the camera has moved since.
	pressed physics.Point
}

// New returns a toolbox with the selector in use.
func New(w *workspace.Workspace, c *canvas.Canvas, swatches *widgets.Swatches, f *ui.Frame, n Notifier) *Toolbox {
	b := &Toolbox{workspace: w, canvas: c, swatches: swatches, frame: f, notifier: n}
	b.Selection = &Selection{workspace: w, canvas: c, frame: f, notifier: n, useSelector: b.UseSelector}
	return b
}

// use switches to a tool. Nil is the selector.
func (b *Toolbox) use(t tool) {
	b.current = t
	b.entry = entry{}
	b.selector.action = nil
	b.frame.CancelClick()
}

// UseSelector switches to the tool that selects.
func (b *Toolbox) UseSelector() { b.use(nil) }

// Selecting reports whether the selector is in use.
func (b *Toolbox) Selecting() bool { return b.current == nil }

func (b *Toolbox) active() tool {
	if b.Selecting() {
		return &b.selector
	}
	return b.current
}

// Select selects one thing and brings it into view.
func (b *Toolbox) Select(r draft.Ref) {
	if e := b.workspace.Episode(); r.In(e) {
		b.UseSelector()
		b.Selection.Set(r)
		b.canvas.Reveal(r.Extent(e)...)
		b.frame.Redraw()
	}
}

// Deselect switches to the selector, with nothing selected.
func (b *Toolbox) Deselect() {
	b.UseSelector()
	b.Selection.Clear()
}

// Name returns the palette's name for the current tool, or "" if it did not come from there.
func (b *Toolbox) Name() string { return b.entry.name }

// Prompt says what the current tool does next.
func (b *Toolbox) Prompt() string { return b.active().prompt(b) }

// ShowSettings shows the settings of a tool from the palette, and reports whether it has any.
func (b *Toolbox) ShowSettings(f *ui.Frame, column *ui.Rect) bool {
	t, ok := b.current.(adjustable)
	if !ok || b.Name() == "" {
		return false
	}
	widgets.Title(f, column, b.entry.name, b.entry.help)
	t.showSettings(b, f, column)
	return true
}

// UndoPoint removes the last point of a line or an outline that is being drawn, and reports whether there was one.
func (b *Toolbox) UndoPoint() bool {
	t, drawing := b.current.(interface{ undoPoint() bool })
	return drawing && t.undoPoint()
}

// Update passes the input to the current tool and then to the selection, and shows the tool's prompt in a bar.
func (b *Toolbox) Update(f *ui.Frame, bar ui.Rect) {
	area := b.canvas.Area
	at := b.canvas.Camera.ToTable(f.Pointer)
	if f.Primary.Pressed {
		b.pressed = at
	}
	p := pointer{over: f.Over(area) && !f.Covered(f.Pointer), at: at, from: b.pressed}
	if area.Contains(f.Primary.From) && !f.Covered(f.Primary.From) {
		p.Mouse = f.Primary
	}
	f.Clip(area, func() {
		b.Selection.draw(f)
		b.active().use(b, f, p)
	})
	if !b.Selecting() && (f.Pressed(ui.Cancel) || p.over && f.Secondary.Clicked()) {
		b.UseSelector()
	}
	b.Selection.Prune()
	b.Selection.handleKeys(f)
	b.showPrompt(f, bar, p)
}

func (b *Toolbox) showPrompt(f *ui.Frame, bar ui.Rect, p pointer) {
	widgets.Panel(f, bar)
	r := bar.Inset(12, 2)
	style := ui.Plain(13)
	if place := r.CutRight(84); p.over {
		f.Text(place, p.at.X.String()+", "+p.at.Y.String(), ui.Quiet(12).To(ui.End))
	}
	text := b.Prompt()
	r = r.Centred(r.W, min(f.Height(text, r.W, style), r.H))
	f.Paragraph(&r, text, style)
}

// showPieceSettings shows the settings of a tool's template.
func (b *Toolbox) showPieceSettings(f *ui.Frame, column *ui.Rect, template *maps.Terrain) {
	template.Style = widgets.PickPieceStyle(f, column, b.swatches, template)
	edit := func(_ string, change func(*maps.Terrain)) { change(template) }
	widgets.PieceSizes(f, column, *template, edit)
	widgets.PieceSwitches(f, column, b.workspace.Rules(), *template, edit)
}

func (b *Toolbox) keyName(c ui.Command) string { return b.frame.Keys.Name(c) }
