extension LayoutRule {
    /// Modifiers that size, place or paint.
    static let modifiers: [LayoutRule] = [
        LayoutRule(
            ".frame",
            lines: """
                Is a new view around the old. It proposes its size, and the child may refuse.
                `width` is exact. With `maxWidth` it grows to the offer, up to that limit.
                With only `maxWidth` it is never narrower than its child; add `minWidth: 0`.
                """,
            example: #"Text("Hi").border(.blue).frame(maxWidth: 300, minHeight: 80).border(.red)"#),
        LayoutRule(
            ".padding",
            lines: """
                Takes its insets off the offer, and adds them to the child's answer.
                Each is 16 unless given.
                What comes before it paints inside the insets, and what comes after, around.
                """,
            example: #"Text("Hi").border(.blue).padding(20).border(.red)"#),
        LayoutRule(
            ".fixedSize",
            lines: """
                Offers its child nil, so the child takes its ideal size whatever the room.
                A text then stays on one line, and may stick out.
                With `horizontal: false, vertical: true`, a text wraps and is never cut.
                """,
            example: #"Text("One long line, come what may").fixedSize().frame(width: 99).border(.red)"#),
        LayoutRule(
            ".layoutPriority",
            lines: """
                A stack serves a child of higher priority before all those of a lower one.
                It is offered everything but their minimum sizes.
                The usual priority is 0. It matters only to the container just around it.
                """,
            example: "HStack { Color.red; Color.blue.frame(maxWidth: 300).layoutPriority(1) }"),
        LayoutRule(
            ".background", ".overlay", ".border",
            lines: """
                Leaves the view's size as it is, and offers that size to what it adds.
                It covers the frame at its point of the chain, so the order matters.
                What it adds may be larger and stick out; neighbours do not make room.
                """,
            example: #"Text("Hi").background(.yellow).padding(20).background(.mint)"#),
        LayoutRule(
            ".aspectRatio", ".scaledToFit", ".scaledToFill",
            lines: """
                Offers its child the largest size of that ratio that fits in the offer.
                With `.fill`, it is the smallest that covers the offer, and so sticks out.
                It answers whatever the child does, and clips nothing.
                """,
            example: "Color.teal.aspectRatio(16 / 9, contentMode: .fit)"),
        LayoutRule(
            ".offset",
            lines: """
                Moves where the view is drawn, and nothing else.
                Its parent and neighbours still see it where it was.
                So does any modifier that comes after it.
                """,
            example: #"Text("Moved").offset(x: 60, y: 40).border(.red)"#),
        LayoutRule(
            ".position",
            lines: """
                Takes all that it is offered.
                It puts the centre of its child on the point, counted from its own corner.
                To move a view without taking the room, use `.offset`.
                """,
            example: #"Text("Here").position(x: 100, y: 60).border(.red)"#),
        LayoutRule(
            ".alignmentGuide",
            lines: """
                A stack lines its children up on one guide, such as `.leading` or `.top`.
                This says where that guide lies in the view, so a larger value moves it back.
                It counts only where it names the guide that the stack uses.
                """,
            example: #"HStack(alignment: .top) { Text("A"); Text("B").alignmentGuide(.top) {_ in 9} }"#),
        LayoutRule(
            ".ignoresSafeArea",
            lines: """
                Lets its child grow into the safe area, at each edge that it touches.
                From outside, the frame stays the safe one, so neighbours do not move.
                Put it on the backdrop, and not on the stack that holds the content.
                """,
            example: #"ZStack(alignment: .top) { Color.mint.ignoresSafeArea(); Text("Safe") }"#),
        LayoutRule(
            ".safeAreaInset", ".safeAreaPadding",
            lines: """
                Makes the safe area smaller for the view inside.
                A scroll view keeps its frame, and its content can scroll clear of the inset.
                Any other view is offered less room, as under `.padding`.
                """,
            example: #"List { Text("Row") }.safeAreaInset(edge: .bottom) { Text("Bar").padding() }"#),
        LayoutRule(
            ".containerRelativeFrame",
            lines: """
                Takes its length from the nearest container, and not from its parent's offer.
                A container is the window, a scroll view, a tab or a navigation column.
                `count`, `span` and `spacing` divide that length as a grid would.
                """,
            example: "Color.teal.containerRelativeFrame(.horizontal, count: 3, spacing: 0)"),
        LayoutRule(
            ".lineLimit",
            lines: """
                Caps the lines of every text inside, and cuts the last with an ellipsis.
                A range, or `reservesSpace`, also keeps room for lines that are not there.
                It only takes lines away: too little height still cuts the text.
                """,
            example: #"Text("More than one line can hold").lineLimit(1).frame(width: 120)"#),
        LayoutRule(
            ".minimumScaleFactor",
            lines: """
                Lets a text shrink, down to that share of its size, before it is cut.
                It wraps first, so it mostly goes with `.lineLimit(1)`.
                Its height shrinks with it.
                """,
            example: #"Text("Shrinks to fit").lineLimit(1).minimumScaleFactor(0.5).frame(width: 80)"#),
        LayoutRule(
            ".font",
            lines: """
                Sets the font for every text and symbol inside; the innermost one wins.
                A text style such as `.title` follows Dynamic Type.
                A size in points does not.
                """,
            example: #"VStack { Text("Follows").font(.title); Text("Stays").font(.system(size: 28)) }"#),
        LayoutRule(
            ".clipped", ".clipShape", ".cornerRadius",
            lines: """
                Changes no frame: it only hides what is painted outside this one.
                Without it nothing is clipped, however far a child sticks out.
                It acts at its point of the chain, so put it after the `.frame`.
                """,
            example: "Color.teal.frame(width: 300, height: 80).frame(width: 100).clipped()"),
        LayoutRule(
            ".hidden", ".opacity",
            lines: """
                Changes what is painted, and no frame.
                The view keeps its room and its state.
                To give the room back, leave the view out with an `if`.
                """,
            example: #"HStack { Text("One"); Text("Two").hidden(); Text("Three") }"#),
        LayoutRule(
            ".scaleEffect", ".rotationEffect",
            lines: """
                Changes what is painted, and no frame.
                Neighbours make room for the view as it was, so it may cover them.
                To change its room, use `.frame` or `.font`.
                """,
            example: #"Text("Twice").scaleEffect(2).border(.red)"#),
        LayoutRule(
            ".onGeometryChange",
            lines: """
                Reads a view's size or place after layout, without changing either.
                State that its action writes causes another layout.
                Measure what is offered: a view that reacts to its own size may never settle.
                """,
            example: #"Text("Hi").onGeometryChange(for: CGSize.self, of: \.size) { print($0) }"#),
        LayoutRule(
            ".id",
            lines: """
                Makes the value part of the view's identity, and changes no frame.
                When the value changes, the view is replaced and its state starts again.
                In reflow it also names the view, for `why`, `tweak` and `expect`.
                """,
            example: #"Color.teal.frame(height: 80).id("banner")"#),
    ]
}
