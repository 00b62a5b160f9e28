package battle

import (
	"image"
	"reflect"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// textureSizes returns those of all the pictures that can be reached from a value.
func textureSizes(v reflect.Value, seen map[[2]any]bool) (sizes []image.Point) {
	switch v.Kind() {
	case reflect.Pointer:
		key := [2]any{v.UnsafePointer(), v.Type()}
		if v.IsNil() || seen[key] {
			return nil
		}
		seen[key] = true
		if v.Type() == reflect.TypeFor[*ebiten.Image]() {
			return []image.Point{(*ebiten.Image)(v.UnsafePointer()).Bounds().Size()}
		}
		return textureSizes(v.Elem(), seen)
	case reflect.Interface:
		return textureSizes(v.Elem(), seen)
	case reflect.Struct:
		for i := range v.NumField() {
			sizes = append(sizes, textureSizes(v.Field(i), seen)...)
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, element := range v.Seq2() {
			sizes = append(sizes, textureSizes(element, seen)...)
		}
	default:
	}
	return sizes
}

func TestNoTextureOfAHugeWoodAt4KPasses4096Pixels(t *testing.T) {
	slowtest.Skip(t)
	const side, largest = 180 * physics.Inch, 4096
	e := must(maps.Open("the-cabin-in-the-woods"))(t).Episode
	e.Table.Width, e.Table.Depth = side, side
	e.Terrain = append(e.Terrain, maps.NewTerrain(physics.Wood, "", physics.Box{Lo: physics.Point{X: 50 * physics.Inch}, Hi: physics.Point{X: side, Y: side}}.Corners()...))
	g := must(gamecore.New(must(rulesets.All().For(e))(t), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Scripted), Seed: 1}))(t)
	r := newRigAt(t, playedOn(t, g, livingOrders), 3)
	r.await()
	r.press(ui.Threat)
	canvas := ebiten.NewImage(int(r.input.Window.X), int(r.input.Window.Y))
	defer canvas.Deallocate()
	for _, zoom := range []float64{0.01, 100} {
		r.shown.Camera.Zoom(r.shown.Camera.ToScreen(physics.Point{X: side / 2, Y: side / 2}), zoom)
		for range 2 {
			r.waitForTasks("the painting")
			r.app.Frame.Wake()
			r.tick()
			r.app.Frame.Draw(canvas)
		}
		r.waitForTasks("the painting")
		sizes := textureSizes(reflect.ValueOf(r.shown.View), map[[2]any]bool{})
		widest := 0
		for _, size := range sizes {
			widest = max(widest, size.X, size.Y)
		}
		if widest > largest || widest < canvas.Bounds().Dx() {
			t.Errorf("the largest of %d textures is %d pixels across", len(sizes), widest)
		}
	}
	r.Leave()
}
