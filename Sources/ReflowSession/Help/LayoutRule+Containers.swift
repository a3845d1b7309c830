extension LayoutRule {
    /// Views that arrange others.
    static let containers: [LayoutRule] = [
        LayoutRule(
            "HStack", "HStackLayout",
            lines: """
                Takes off the gaps, then serves the least flexible child first.
                Each is offered an equal share of the width left, and takes what it likes.
                It is as wide as its children and gaps, and never asks one twice.
                """,
            example: #"HStack { Color.red.frame(width: 80); Text("Hello"); Color.blue }"#),
        LayoutRule(
            "VStack", "VStackLayout",
            lines: """
                Takes off the gaps, then serves the least flexible child first.
                Each is offered an equal share of the height left, and takes what it likes.
                It is as wide as its widest child, and `alignment` lines the others up.
                """,
            example: #"VStack(alignment: .leading) { Text("Title"); Text("A longer line") }"#),
        LayoutRule(
            "ZStack", "ZStackLayout",
            lines: """
                Offers every child the whole proposal, and draws them back to front.
                It is as large as the children together, once `alignment` has lined them up.
                Any child can enlarge it. For one that must not, use `.overlay`.
                """,
            example: #"ZStack(alignment: .top) { Color.mint; Text("On top") }"#),
        LayoutRule(
            "ViewThatFits",
            lines: """
                Asks each child in turn for its ideal size, and shows the first that fits.
                A text's ideal is one line, so being able to wrap does not count.
                If none fits, it shows the last. Each variant has an identity of its own.
                """,
            example: #"ViewThatFits { Text("Wednesday").font(.system(size: 99)); Text("Wed") }"#),
        LayoutRule(
            "AnyLayout",
            lines: """
                Lays out exactly as the layout inside it does.
                It is one place in the source, so a switch keeps its children's state.
                The two branches of an `if` are two places, and lose it.
                """,
            example: #"AnyLayout(VStackLayout()) { Text("Same"); Text("children") }"#),
        LayoutRule(
            "Layout",
            lines: """
                `sizeThatFits` answers a proposal, and may ask the children for their sizes.
                `placeSubviews` puts each child in `bounds`, which need not start at zero.
                Nothing checks that the two agree. `learn layout` writes one.
                """,
            example: #"HStackLayout(spacing: 30) { Text("A layout"); Text("as a value") }"#),
        LayoutRule(
            "Grid", "GridRow", "GridLayout",
            lines: """
                A column is as wide as its widest cell, and a row as tall as its tallest.
                Columns that hold flexible cells share out the rest of the width.
                A view outside any `GridRow` spans all the columns.
                """,
            example: #"Grid { GridRow { Text("A"); Text("Apple") }; GridRow { Text("Bee") } }"#),
        LayoutRule(
            "LazyVGrid", "LazyHGrid", "GridItem",
            lines: """
                Takes the whole offer across, and sizes its tracks without asking the cells.
                Fixed tracks and gaps come off first, and the other items share the rest.
                An adaptive item holds as many tracks of its minimum as fit, and they stretch.
                """,
            example: #"LazyVGrid(columns: [.init(.adaptive(minimum: 99))]) { Text("A"); Text("B") }"#),
        LayoutRule(
            "LazyVStack", "LazyHStack",
            lines: """
                Offers each child no length along its axis, so each takes its ideal.
                Unlike a plain stack, it takes the whole offer across.
                It belongs in a `ScrollView`, which builds its children as they come in sight.
                """,
            example: #"ScrollView { LazyVStack { Text("One"); Text("Two") }.border(.red) }"#),
        LayoutRule(
            "ScrollView",
            lines: """
                Along its axis it takes the whole offer, and offers its content nil.
                So the content takes its ideal: a colour is 10, and a `Spacer` its minimum.
                Across, it passes the offer on, and is exactly as large as the content.
                """,
            example: #"ScrollView { Color.red; Text("The red is 10 tall") }"#),
        LayoutRule(
            "List", "Form",
            lines: """
                Takes all that it is offered, and scrolls.
                Each row is offered the width less the insets, and no height.
                A row is as tall as its content and insets, but never under the least height.
                """,
            example: #"List { Text("One"); Text("Two") }"#),
        LayoutRule(
            "GeometryReader",
            lines: """
                Takes all that it is offered, whatever is inside, and 10 where that is nil.
                It offers its content that size, and puts it at the top leading corner.
                To measure a view without changing it, use `.onGeometryChange`.
                """,
            example: #"GeometryReader { Text("\(Int($0.size.width)) wide") }.border(.red)"#),
        LayoutRule(
            "Group", "ForEach",
            lines: """
                Has no frame and arranges nothing: its children join the container around it.
                A modifier on it goes onto each child.
                In a `ForEach`, a child's identity is its element's id.
                """,
            example: #"HStack { Group { Text("Each"); Text("one") }.padding().border(.red) }"#),
    ]
}
