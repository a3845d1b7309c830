import ReflowLayout
import ReflowViews

extension [DisplayItem] {
    /// Each item where its view's sprite is. Without one it stays, or with `keepsStill` false it is left out.
    func following(_ sprites: [Int: Motion.Sprite], in shown: NamedSnapshot, keepsStill: Bool) -> [DisplayItem] {
        flatMap { item -> [DisplayItem] in
            var item = item
            let sprite = item.view.flatMap { sprites[$0] }
            if case .group(let grouping, let inner) = item.content {
                let items = inner.following(sprites, in: shown, keepsStill: keepsStill)
                guard sprite != nil || keepsStill else { return items }
                item.content = .group(grouping, items)
                return [sprite.map { item.moved(from: shown.frame(of: $0.index), to: $0.frame) } ?? item]
            }
            guard let sprite else { return keepsStill ? [item] : [] }
            item = item.moved(from: shown.frame(of: sprite.index), to: sprite.frame)
            guard sprite.opacity < 1 else { return [item] }
            let fading = DisplayItem.Content.group(.effect(.opacity(sprite.opacity)), [item])
            return [DisplayItem(key: item.key + "f", view: item.view, frame: item.frame, content: fading)]
        }
    }
}

extension DisplayItem {
    /// Shapes and images stretch with their view, while words and symbols keep their size. A group's items stay.
    fileprivate func moved(from rest: Rect, to goal: Rect) -> DisplayItem {
        guard rest != goal else { return self }
        let scaling = Transform.scale(
            x: rest.width > 0 ? goal.width / rest.width : 1, y: rest.height > 0 ? goal.height / rest.height : 1)
        let stretch = scaling.about(.topLeading, of: rest).followed(by: .translation(goal.origin - rest.origin))
        let middle = Point(x: frame.midX, y: frame.midY)
        let shift = stretch.apply(to: middle) - middle
        var item = self
        item.frame = stretch.bounds(of: frame)
        switch content {
        case .shape(let look, let path): item.content = .shape(look, path.applying(stretch))
        case .group(.clip(let shapeOutline, let path), let items):
            item.content = .group(.clip(shapeOutline, path.applying(stretch)), items)
        case .group(.mask(let stencil), let items):
            item.content = .group(.mask(stencil.map { $0.moved(from: rest, to: goal) }), items)
        case .symbol: item.frame = frame.offset(by: shift)
        case .text(var pieces):
            for index in pieces.indices { pieces[index].origin = pieces[index].origin + shift }
            (item.content, item.frame) = (.text(pieces), frame.offset(by: shift))
        case .group, .image, .placeholder, .nothing: break
        }
        return item
    }
}
