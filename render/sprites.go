package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
)

// PictureCache keeps pictures by key, so that each is painted once. The zero value is ready to use.
type PictureCache[K comparable] struct{ byKey map[K]*ebiten.Image }

// Get returns the picture for a key, painting it if need be.
func (p *PictureCache[K]) Get(key K, paint func() *image.RGBA) *ebiten.Image {
	picture := p.byKey[key]
	if picture == nil {
		const most = 1024
		if p.byKey == nil || len(p.byKey) == most {
			p.byKey = map[K]*ebiten.Image{}
		}
		picture = Texture(paint())
		p.byKey[key] = picture
	}
	return picture
}

// Release frees the pictures, of which none may be waiting to be drawn.
func (p *PictureCache[K]) Release() {
	for _, picture := range p.byKey {
		picture.Deallocate()
	}
	p.byKey = nil
}

// sized is a subject at one resolution.
type sized[T comparable] struct {
	subject T
	ppi     float64
}

// sprites caches the small pictures of a table, at the current resolution.
type sprites struct {
	ppi      float64
	figures  PictureCache[sized[paint.Look]]
	shadows  PictureCache[sized[physics.Length]]
	items    PictureCache[sized[itemLook]]
	tokens   PictureCache[sized[gamecore.Tokens]]
	rings    PictureCache[sized[paint.SideRing]]
	counters PictureCache[sized[paint.Counter]]
	stains   PictureCache[stainLook]
	gates    map[sized[gamecore.Gate]]placed
	glows    PictureCache[struct{}]
}

// release frees the pictures, which leaves their room in Ebiten's atlas to the next table's.
func (s *sprites) release() {
	for _, cache := range []interface{ Release() }{&s.figures, &s.shadows, &s.items, &s.tokens, &s.rings, &s.counters, &s.stains, &s.glows} {
		cache.Release()
	}
	for _, gate := range s.gates {
		if gate.picture != nil {
			gate.picture.Deallocate()
		}
	}
	clear(s.gates)
}

// placed is a picture and where its corner lies.
type placed struct {
	picture *ebiten.Image
	origin  Vec
}

func (s *sprites) figure(look paint.Look) *ebiten.Image {
	return s.figures.Get(sized[paint.Look]{look, s.ppi}, func() *image.RGBA { return paint.Figure(look, s.ppi) })
}

// follow chooses the resolution for where a camera is heading. Pictures stay sharp while it pulls back.
func (s *sprites) follow(c *Camera) {
	if ppi := ppiFor(c.goal.zoom * c.Scale * 1.2); ppi > s.ppi || c.now.zoom <= c.goal.zoom*1.2 {
		s.ppi = ppi
	}
}

func (s *sprites) counter(look paint.Look, radius float64) *ebiten.Image {
	counter := look.Counter()
	return s.counters.Get(sized[paint.Counter]{counter, radius}, func() *image.RGBA { return counter.Paint(radius) })
}

func (s *sprites) shadow(radius physics.Length) *ebiten.Image {
	return s.shadows.Get(sized[physics.Length]{radius, s.ppi}, func() *image.RGBA { return paint.Shadow(radius, s.ppi) })
}

// itemLook is all that an item's picture depends on.
type itemLook struct {
	style          maps.Style
	isSwitch, used bool
}

func (s *sprites) item(it *gamecore.Item) *ebiten.Image {
	return s.items.Get(sized[itemLook]{itemLook{it.Style, it.Switch, it.Used}, s.ppi}, func() *image.RGBA {
		if it.Switch {
			return paint.Switch(it.Style, it.Used, s.ppi)
		}
		return paint.Item(it.Style, s.ppi)
	})
}

func (s *sprites) token(t gamecore.Tokens, size int) *ebiten.Image {
	return s.tokens.Get(sized[gamecore.Tokens]{t, float64(size)}, func() *image.RGBA { return paint.Token(t, size) })
}

func (s *sprites) ring(b paint.SideRing, radius float64) *ebiten.Image {
	return s.rings.Get(sized[paint.SideRing]{b, radius}, func() *image.RGBA { return b.Paint(radius) })
}

// gate returns a nil picture for a gate with nothing to show, such as a bare fence.
func (s *sprites) gate(scenery *paint.Scenery, g gamecore.Gate) placed {
	key := sized[gamecore.Gate]{g, s.ppi}
	p, ok := s.gates[key]
	if !ok {
		if sprite := scenery.Gate(g, s.ppi); sprite.Image != nil && !sprite.Image.Bounds().Empty() {
			p = placed{Texture(sprite.Image), inches(sprite.Origin)}
		}
		s.gates[key] = p
	}
	return p
}

const glowRadius = 128 // pixels

// glow is a white disc that fades to nothing at its rim.
func (s *sprites) glow() *ebiten.Image {
	return s.glows.Get(struct{}{}, func() *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, 2*glowRadius, 2*glowRadius))
		for y := range 2 * glowRadius {
			for x := range 2 * glowRadius {
				t := max(1-Vec{float64(x-glowRadius) + 0.5, float64(y-glowRadius) + 0.5}.Len()/glowRadius, 0)
				picture.SetRGBA(x, y, Fade(color.RGBA{255, 255, 255, 255}, t*t*(3-2*t)))
			}
		}
		return picture
	})
}
