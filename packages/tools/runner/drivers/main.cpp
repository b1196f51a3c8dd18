// Never runs. The linker needs a main, and takes the solution's own instead if it has one.
__attribute__((weak)) int main() {}
