import ReflowLayout

/// Makes random trees of every kind of node, the same ones for the same seed.
struct RandomSketches {
    private var state: UInt64

    init(seed: Int) { state = UInt64(seed) &* 0x9E37_79B9_7F4A_7C15 &+ 1 }

    mutating func number(below limit: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % limit
    }

    mutating func pick<Element>(_ options: [Element]) -> Element { options[number(below: options.count)] }

    mutating func window() -> LayoutWindow {
        LayoutWindow(
            size: Size(width: Double(number(below: 900)), height: Double(number(below: 900))),
            safeArea: pick([.zero, Insets(top: 62, bottom: 34), Insets(leading: 50, bottom: 20, trailing: 50)]),
            keyboardHeight: pick([0, 0, 260]), scale: pick([3, 3, 3, 2]))
    }

    mutating func sketch(depth: Int) -> Sketch {
        var result: Sketch = depth == 0 || number(below: 5) == 0 ? Sketch(leaf()) : container(depth: depth)
        for _ in 0..<number(below: 3) {
            let kind: NodeKind = number(below: 5) == 0 ? decoration() : modifier()
            result = Sketch(kind, kind.takesSecondChild ? [result, sketch(depth: 0)] : [result])
        }
        return result
    }

    mutating func leaf() -> NodeKind {
        var text = TextContent(
            pick(["Hi", "", "Two words", "A longer sentence that has to wrap somewhere", "One\nper line"]),
            font: FontDescription(pick([.body, .title, .caption])))
        text.maximumLines = pick([nil, nil, 1, 2])
        text.minimumScaleFactor = pick([1, 1, 1, 0.5])
        return pick([
            .flexible, .flexible, .circle, .divider, .spacer(minLength: pick([nil, 0, 30])), .text(text), .text(text),
            .fixed(FixedLeaf(Size(width: length(), height: length()))), .resizableImage(Size(width: 30, height: 20)),
        ])
    }

    mutating func modifier() -> NodeKind {
        let flexible = FlexibleFrame(
            minWidth: maybeLength(), idealWidth: pick([nil, nil, 50]), maxWidth: pick([nil, 120, .infinity]),
            minHeight: maybeLength(), maxHeight: pick([nil, 80, .infinity]), alignment: alignment())
        let fixed = FixedFrame(width: maybeLength(), height: maybeLength(), alignment: alignment())
        return pick([
            .frame(fixed), .frame(fixed), .flexibleFrame(flexible), .flexibleFrame(flexible),
            .padding(Insets(pick([.all, .leading, .top]), pick([16, 5, -4]))), .safeAreaPadding(Insets(.trailing, 9)),
            .fixedSize(pick([.both, .horizontal, .vertical])), .aspectRatio(pick([nil, 2]), pick([.fit, .fill])),
            .offset(Point(x: 7, y: -3)), .position(Point(x: 20, y: 30)), .layoutPriority(pick([1, -1])),
            .fixedGuide(pick([.leading, .top, .verticalCenter]), fraction: 0, distance: 11),
            .ignoresSafeArea(pick([.all, .keyboard]), pick([.all, .leading, .top])),
            .containerRelativeFrame(ContainerRelativeFrame(.horizontal, length: .parts(count: 3, span: 1, spacing: 4))),
            .trait(.gridRow(startsRow: pick([true, false, false]), alignment: nil)), .trait(.gridCellColumns(2)),
            .minimumSafeArea(Insets(top: 10, leading: 30)), .plainSpacing(.top), .container,
        ])
    }

    mutating func stack() -> Stack {
        let axis: Axis = pick(Axis.allCases)
        return Stack(
            axis, alignment: alignment()[axis.cross], spacing: pick([nil, 0, 12]), isLazy: number(below: 8) == 0)
    }

    /// Any node that can have this many children.
    mutating func kind(forChildren count: Int) -> NodeKind {
        if count == 0 { return leaf() }
        if count <= 2, number(below: 2) == 0 { return count == 1 ? modifier() : decoration() }
        let kind: NodeKind = containerKind()
        if case .scrollView = kind, count > 1 { return .stack(stack()) }
        return kind
    }

    private mutating func containerKind() -> NodeKind {
        let items: [GridItem] = pick([[GridItem(.adaptive(minimum: 60))], [GridItem(.fixed(40)), GridItem()]])
        return pick([
            .stack(stack()), .stack(stack()), .stack(stack()), .stack(stack()), .zStack(alignment()),
            .grid(Grid(alignment: alignment())), .lazyGrid(LazyGrid(pick(Axis.allCases), items: items)),
            .viewThatFits(pick([.both, .horizontal])), .scrollView(Scroll(pick([.vertical, .horizontal]))),
            .geometryReader,
        ])
    }

    private mutating func container(depth: Int) -> Sketch {
        let kind: NodeKind = containerKind()
        var count: Int = number(below: 5)
        if case .scrollView = kind { count = 1 }
        return Sketch(kind, (0..<count).map { _ in sketch(depth: depth - 1) })
    }

    private mutating func decoration() -> NodeKind {
        pick([
            .overlay(alignment()), .background(alignment()),
            .safeAreaInset(SafeAreaInset(edge: pick([.top, .leading]))),
        ])
    }

    private mutating func alignment() -> Alignment {
        pick([
            .center, .center, .topLeading, .bottomTrailing,
            Alignment(horizontal: .leading, vertical: .firstTextBaseline),
        ])
    }

    private mutating func length() -> Double { Double(number(below: 100)) }
    private mutating func maybeLength() -> Double? { pick([nil, length()]) }
}

extension NodeKind {
    var takesSecondChild: Bool {
        switch self {
        case .overlay, .background, .safeAreaInset: true
        default: false
        }
    }
}
