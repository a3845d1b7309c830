extension Lesson {
    static let identity: Lesson = Lesson(
        name: "identity",
        text: #"""
            # AnyLayout keeps identity, and if loses it
            #
            # A view's identity is its place in the source, and its state belongs to that.
            swift
            struct Likes: View {
                @State private var count = 0
                var body: some View { Button("Likes: \(count)") { count += 1 } }
            }
            struct Post: View {
                @Environment(\.horizontalSizeClass) private var sizeClass
                var body: some View {
                    if sizeClass == .compact { VStack { Text("Photo"); Likes() } }
                    else { HStack { Text("Photo"); Likes() } }
                }
            }
            end
            tap Likes
            ask "There is 1 like. Make the window wide: how many are there then?"
            # The two branches of an `if` are two places, so the row made a new `Likes`.
            answer 0
            width 700
            expect text "Likes: 0"
            # `AnyLayout` is one place whose layout changes, so its children stay.
            swift
            @Environment(\.horizontalSizeClass) var sizeClass
            let layout = sizeClass == .compact
                ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
            layout { Text("Photo"); Likes() }
            end
            tap Likes
            ask "There is 1 like again. And in a narrow window?"
            answer 1
            width 402
            expect text "Likes: 1"
            expect axis column

            exercise
            # A reader who enlarges the type loses their place in the book. Keep the switch
            # from row to column, and keep the page too.
            swift
            struct ContentView: View {
                @Environment(\.dynamicTypeSize) private var typeSize
                var body: some View {
                    if typeSize.isAccessibilitySize { VStack { Pager() } }
                    else { HStack { Pager() } }
                }
            }
            struct Pager: View {
                @State private var page = 1
                var body: some View { Text("Page \(page)"); Button("Next") { page += 1 } }
            }
            end
            check "It is a row in ordinary type, and a column in large type"
            across type large xs xxxl ax1 ax5
            match order
            check "The page stays when the type grows, and when it shrinks"
            tap Next
            type ax2
            match order
            tap Next
            type large
            match order
            hint "Choose the layout in a `let`, and write `Pager()` only once."
            hint "`let layout = condition ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())`, then `layout { Pager() }`."
            solution
            # There is one `Pager` now, whichever way it is laid out.
            swift
            struct ContentView: View {
                @Environment(\.dynamicTypeSize) private var typeSize
                var body: some View {
                    let layout = typeSize.isAccessibilitySize
                        ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                    layout { Pager() }
                }
            }
            struct Pager: View {
                @State private var page = 1
                var body: some View { Text("Page \(page)"); Button("Next") { page += 1 } }
            }
            end

            pass "The page lives above the branches"
            swift
            struct ContentView: View {
                @Environment(\.dynamicTypeSize) private var typeSize
                @State private var page = 1
                var body: some View {
                    if typeSize.isAccessibilitySize { VStack { pager } } else { HStack { pager } }
                }
                @ViewBuilder var pager: some View { Text("Page \(page)"); Button("Next") { page += 1 } }
            }
            end
            pass "It compares the size itself"
            replace "typeSize.isAccessibilitySize" "typeSize >= .accessibility1"
            fail "It starts on page 2"
            replace "layout { Pager() }" "if typeSize.isAccessibilitySize { VStack { Pager() } } else { HStack { Pager() } }"
            replace "page = 1" "page = 2"
            fail "It never switches"
            replace VStackLayout HStackLayout
            fail "An id throws the state away"
            replace "Pager() }" "Pager().id(typeSize) }"

            """#)
}
