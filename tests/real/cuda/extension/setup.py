from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="doubling",
    ext_modules=[CUDAExtension("doubling", ["doubling.cu"], libraries=["cudnn", "cublas"])],
    cmdclass={"build_ext": BuildExtension},
)
