import ReflowInterpreter
import ReflowLayout

/// A signal: what a widget, a screen or a sheet shows behind its content.
struct ContainerBackground: Sendable {
    enum Container: Sendable {
        case widget, screen, presentation
    }

    let container: Container
    /// Nil where views are given in place of a style.
    let paint: Paint?
    let views: [Element]
    let alignment: Alignment

    /// The modifier that takes a style, or a closure of views.
    static func effect(for container: Container, _ call: inout Call) throws -> Effect {
        let (alignment, content) = (try call.alignment(), call.content())
        let paint = try call.paint()
        return .once { element, scope in
            element.sending(
                ContainerBackground(
                    container: container, paint: paint?.inheriting(scope.environment.style),
                    views: try content.map(scope.accessory.expand) ?? [], alignment: alignment))
        }
    }
}

extension Element {
    /// The innermost that the views inside ask of this kind of container.
    func background(of container: ContainerBackground.Container) -> ContainerBackground? {
        signals(of: ContainerBackground.self).first { $0.container == container }
    }

    /// Over the background that it asks of its container. Outside a widget, that spreads into the safe area.
    func showingBackground(of container: ContainerBackground.Container) -> Element {
        guard let background = background(of: container) else { return self }
        let content = stopping(ContainerBackground.self) { $0.container == container }
        let edges: Edges = container == .widget ? [] : .all
        if let paint = background.paint { return content.coated(.behind(Appearance(paint: paint), bleeding: edges)) }
        let layer = Element(.zStack(.center), background.views).filling(background.alignment)
        return content.layered(.background(.center), withUnlisted: [layer.inside(.ignoresSafeArea(.all, edges))])
    }
}
