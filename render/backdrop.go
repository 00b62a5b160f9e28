package render

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// cellSize is the side, in pixels, of the squares in which a backdrop is brought up to date.
	cellSize = 64
	// mostStretch is how far a backdrop is enlarged or shrunk while the camera zooms, before it is painted afresh.
	mostStretch = 1.35
	// largestTexture is the size, in pixels, that every graphics card allows.
	largestTexture = 4096
)

// backdrop keeps a picture of all that is under the figures, so that a frame costs one copy.
// It is a grid of slots that wraps round at its edges, each holding one cell of the table.
// A pan paints only the cells that come into view, and a change only those that it touches.
type backdrop struct {
	picture *ebiten.Image
	// ppi is its resolution, and scale the pixels to the unit that it was painted for.
	ppi, scale float64
	grid       image.Point
	slots      []slot
	// lastPPI is the camera's when it was last followed, and settling how much longer it must stay so to be at rest.
	lastPPI  float64
	settling time.Duration
}

// followZoom notes whether a camera's zoom is changing, as it does from one notch of the wheel to the next.
// It reports whether the picture has yet to be made sharp.
func (b *backdrop) followZoom(c *Camera, dt time.Duration) bool {
	const betweenNotches = 180 * time.Millisecond
	was := b.settling
	b.settling = max(was-dt, 0)
	if c.ppi() != b.lastPPI {
		b.lastPPI = c.ppi()
		b.settling = betweenNotches
	}
	return b.picture != nil && b.ppi != c.ppi() && max(was, b.settling) > 0
}

type slot struct {
	cell    image.Point
	current bool
}

// invalidate has an area of the table, in inches, painted again.
func (b *backdrop) invalidate(area Rect) {
	cells := squaresOver(area, b.ppi/cellSize)
	for i := range b.slots {
		if b.slots[i].cell.In(cells) {
			b.slots[i].current = false
		}
	}
}

func (b *backdrop) invalidateAll() { clear(b.slots) }

// squaresOver returns the squares, of a grid with so many to the inch, that an area touches.
func squaresOver(area Rect, perInch float64) image.Rectangle {
	lo, hi := area.Min().Mul(perInch), area.Max().Mul(perInch)
	return image.Rect(int(math.Floor(lo.X)), int(math.Floor(lo.Y)), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y)))
}

// draw fills dst with what a camera sees. It first calls paint for each part that is out of date,
// with a camera of that part's own.
func (b *backdrop) draw(dst *ebiten.Image, c *Camera, paint func(part *ebiten.Image, c *Camera)) {
	size := dst.Bounds().Size()
	b.fit(size, c)
	corner := c.unproject(Vec{}).Mul(b.ppi)
	stretch := c.ppi() / b.ppi
	if stretch == 1 {
		corner = Vec{math.Round(corner.X), math.Round(corner.Y)}
	}
	seen := Rect{corner.X, corner.Y, float64(size.X) / stretch, float64(size.Y) / stretch}
	for _, block := range b.staleBlocks(squaresOver(seen.Inset(-1, -1), 1.0/cellSize)) {
		slots := block.Sub(block.Min).Add(b.slotOf(block.Min))
		origin := vecOf(block.Min.Sub(slots.Min)).Mul(cellSize / b.ppi)
		pixels := image.Rectangle{slots.Min.Mul(cellSize), slots.Max.Mul(cellSize)}
		paint(subImage(b.picture, pixels), c.from(origin, b.ppi, pixels.Max))
	}
	b.copyTo(dst, seen, stretch)
}

// fit makes the picture suit a window and a camera.
func (b *backdrop) fit(window image.Point, c *Camera) {
	cells := func(pixels int) int {
		const spare = 2 // for the cells that the window's edges cut
		return max(min(int(float64(pixels)*mostStretch)/cellSize+spare, largestTexture/cellSize), pixels/cellSize+spare+1)
	}
	b.grid = image.Pt(cells(window.X), cells(window.Y))
	if resize(&b.picture, b.grid.Mul(cellSize)) {
		b.slots = make([]slot, b.grid.X*b.grid.Y)
	}
	room := vecOf(b.grid.Sub(image.Pt(1, 1))).Mul(cellSize).Sub(Vec{2, 2})
	least := max(float64(window.X)/room.X, float64(window.Y)/room.Y)
	stretch := c.ppi() / b.ppi
	zooming := (c.now.zoom != c.goal.zoom || b.settling > 0) && stretch >= least && stretch <= mostStretch
	if c.Scale != b.scale || stretch != 1 && !zooming {
		b.ppi, b.scale = c.ppi(), c.Scale
		b.invalidateAll()
	}
}

func (b *backdrop) slotOf(cell image.Point) image.Point {
	return cell.Mod(image.Rectangle{Max: b.grid})
}

// staleBlocks joins those of some cells that are out of date into a few rectangles, none of
// which wraps round, and marks them as painted.
func (b *backdrop) staleBlocks(cells image.Rectangle) (blocks []image.Rectangle) {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		var runs []image.Rectangle
		for x := cells.Min.X; x < cells.Max.X; x++ {
			at, painted := b.slotOf(image.Pt(x, y)), slot{image.Pt(x, y), true}
			kept := &b.slots[at.Y*b.grid.X+at.X]
			switch last := len(runs) - 1; {
			case *kept == painted:
			case last >= 0 && runs[last].Max.X == x && at.X > 0:
				runs[last].Max.X++
			default:
				runs = append(runs, image.Rect(x, y, x+1, y+1))
			}
			*kept = painted
		}
		for _, run := range runs {
			blocks = b.stack(blocks, run)
		}
	}
	return blocks
}

// stack adds a run of cells to the block of the same width just above it, or else makes it a block.
func (b *backdrop) stack(blocks []image.Rectangle, run image.Rectangle) []image.Rectangle {
	for i, block := range blocks {
		if block.Min.X == run.Min.X && block.Max == image.Pt(run.Max.X, run.Min.Y) && b.slotOf(run.Min).Y > 0 {
			blocks[i].Max.Y++
			return blocks
		}
	}
	return append(blocks, run)
}

// copyTo fills dst with an area of the table, given in the backdrop's pixels.
func (b *backdrop) copyTo(dst *ebiten.Image, seen Rect, stretch float64) {
	size := vecOf(b.picture.Bounds().Size())
	for y := math.Floor(seen.Y/size.Y) * size.Y; y < seen.Max().Y; y += size.Y {
		for x := math.Floor(seen.X/size.X) * size.X; x < seen.Max().X; x += size.X {
			op := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
			op.GeoM.Translate(x-seen.X, y-seen.Y)
			op.GeoM.Scale(stretch, stretch)
			dst.DrawImage(b.picture, &op)
		}
	}
}

// release frees the picture.
func (b *backdrop) release() {
	if b.picture != nil {
		b.picture.Deallocate()
	}
	*b = backdrop{}
}

// from returns a camera at rest that draws a picture of some size and resolution, with a spot at its corner.
func (c *Camera) from(corner Vec, ppi float64, size image.Point) *Camera {
	view := framing{corner.Add(vecOf(size).Mul(0.5 / ppi)), ppi / c.Scale}
	return &Camera{Window: vecOf(size).Mul(1 / c.Scale), Scale: c.Scale, table: c.table, now: view, goal: view}
}

// under returns the area of the table, in inches, that a camera draws on dst.
func (c *Camera) under(dst *ebiten.Image) Rect {
	pixels := dst.Bounds()
	return Span(c.unproject(vecOf(pixels.Min).Mul(1/c.Scale)), c.unproject(vecOf(pixels.Max).Mul(1/c.Scale)))
}

// partOf returns the part of dst on which a camera draws an area of the table.
func (c *Camera) partOf(dst *ebiten.Image, area Rect) *ebiten.Image {
	pixel := func(spot Vec) image.Point {
		at := c.at(spot).Mul(c.Scale)
		return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
	}
	return subImage(dst, image.Rectangle{pixel(area.Min()), pixel(area.Max())})
}

func subImage(img *ebiten.Image, r image.Rectangle) *ebiten.Image {
	return img.SubImage(r).(*ebiten.Image)
}

func vecOf(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// resize makes sure that there is a canvas of the size, and reports whether it is new.
func resize(canvas **ebiten.Image, size image.Point) bool {
	if *canvas != nil {
		if (*canvas).Bounds().Size() == size {
			return false
		}
		(*canvas).Deallocate()
	}
	*canvas = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	return true
}
