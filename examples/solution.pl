# For: frog-jump judge --command "perl examples/solution.pl"
# It reads a river per line, and prints true or false for each.
while (my $line = <STDIN>) {
    my @stones = $line =~ /-?\d+/g;
    my %jumps = map { $_ => {} } @stones;
    $jumps{ $stones[0] }{0} = 1;
    for my $stone (@stones) {
        for my $last (keys %{ $jumps{$stone} }) {
            for my $jump ($last - 1 .. $last + 1) {
                $jumps{ $stone + $jump }{$jump} = 1 if $jump > 0 && $jumps{ $stone + $jump };
            }
        }
    }
    print %{ $jumps{ $stones[-1] } } ? "true\n" : "false\n";
}
